// What stays in sight while the news moves on: what came of the viewer's last move and their last time-out since then,
// or why they are out. It all comes from the story, so it survives a reload.

import { causeOfExit, isAnswer, isResultFor, putsOut } from './personal.js';
import { words } from './words.js';

/** Enough for a failed challenge and the disc that it cost. An absent player's results would pile up. */
const MOST_RESULTS = 2;

/** Returns the sentences to keep in sight in a scene, as { text } and, if the story has them, { version, index }. */
export function reminders(story, scene, viewer) {
  if (viewer === undefined) return [];
  if (scene.view.seats[viewer].status !== 'in') return [{ text: whyOut(story, scene, viewer) }];
  if (scene.view.outcome) return [];
  const own = story.entries.filter(({ version, actor }) => version <= scene.version && actor === viewer);
  const told = story.toldSince(own.findLast(({ timedOut }) => !timedOut)?.version ?? 0, scene);
  const results = told.filter(({ event }) => event && isResultFor(viewer, event)).slice(-MOST_RESULTS);
  // A time-out's own sentence comes first, and the next says what was played for the viewer.
  const ofTimeOut = ({ version, index }) => own.at(-1)?.timedOut && version === own.at(-1).version && index < 2;
  return told.filter((each) => ofTimeOut(each) || results.includes(each)).map((each) => plain(each, viewer));
}

function whyOut(story, scene, viewer) {
  const exit = story.lastEvent(scene, (event) => putsOut(viewer, event));
  return words[causeOfExit({ ...exit, timedOut: story.entries[exit.version].timedOut })];
}

/** Beside another player's question, a bare answer would seem to be the answer to that one. */
function plain({ version, index, event, text }, viewer) {
  const answersViewer = event && isAnswer(event) && isResultFor(viewer, event);
  return { version, index, text: answersViewer ? words.yourQuestion(text) : text };
}
