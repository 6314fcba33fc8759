// The games that the page can draw, by the server's names for them. Each has:
//   words    its title, blurb, guide and keys, and any lines of help on its bots
//   cover()  a picture for the lobby
//   beats    the scenes that lead from one view to the next, for events that the next view no longer shows
//   open     makes a function that draws a scene as { board, prompt, controls, aside }

import { barbarossa } from './barbarossa/game.js';
import { skull } from './skull/game.js';

export const games = { skull, barbarossa };
