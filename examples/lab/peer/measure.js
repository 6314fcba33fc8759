// Times random Skull on boardgame.io's server core, with no network: NODE_ENV=production node measure.js states|patches
// A move is parsed from JSON, checked, played, stored as JSON, and written as JSON for each of four players.
const { Master } = require('boardgame.io/master');
const { ProcessGameConfig, Sync, createMatch, getFilterPlayerView } = require('boardgame.io/internal');
const { PLAYERS, skull, legalMoves } = require('./skull.js');

const WARM_UP_MILLIS = 4000;
const MEASUREMENT_MILLIS = 600;
const MEASUREMENTS = 5;

/** Holds one match. Its text is made as for a database, but is never read back, just as a live Facedown table's is not. */
class OneMatch extends Sync {
  state = null;
  text = '';

  fetch() {
    return { state: this.state };
  }

  setState(matchID, state, deltalog) {
    this.state = state;
    this.text = JSON.stringify({ state, deltalog });
  }
}

class Server {
  store = new OneMatch();
  sent = Array(PLAYERS).fill('');

  constructor(deltaState) {
    this.game = ProcessGameConfig({ ...skull, deltaState });
    const filter = getFilterPlayerView(this.game);
    const sendAll = (payload) => {
      for (let seat = 0; seat < PLAYERS; seat++) this.sent[seat] = JSON.stringify(filter(String(seat), payload));
    };
    this.master = new Master(this.game, this.store, { sendAll });
  }

  newMatch() {
    this.store.state = createMatch({ game: this.game, numPlayers: PLAYERS }).initialState;
  }

  async receive(text) {
    const { action, stateID } = JSON.parse(text);
    await this.master.onUpdate(action, stateID, 'match', action.payload.playerID);
    if (this.store.state._stateID !== stateID + 1) throw new Error(`The server refused ${text}`);
  }
}

function randomMessage({ G: table, _stateID: stateID }) {
  const moves = legalMoves(table);
  const move = moves[Math.floor(Math.random() * moves.length)];
  return JSON.stringify({ action: { type: 'MAKE_MOVE', payload: { ...move, playerID: String(table.turn) } }, stateID });
}

/** Plays whole games. As in the lab's own rows, neither opening a match nor choosing a move is timed. */
async function play(server, forMillis) {
  const run = { games: 0, moves: 0, millis: 0 };
  for (; run.millis < forMillis; run.games++) {
    for (server.newMatch(); !server.store.state.ctx.gameover; run.moves++) {
      const message = randomMessage(server.store.state);
      const began = performance.now();
      await server.receive(message);
      run.millis += performance.now() - began;
    }
  }
  return run;
}

async function main(mode) {
  if (mode !== 'states' && mode !== 'patches') throw new Error('Give "states" or "patches".');
  if (process.env.NODE_ENV !== 'production') throw new Error('Set NODE_ENV=production, or boardgame.io makes slow checks.');

  const server = new Server(mode === 'patches');
  const warmUp = await play(server, WARM_UP_MILLIS);
  const rates = [];
  while (rates.length < MEASUREMENTS) {
    const { moves, millis } = await play(server, MEASUREMENT_MILLIS);
    rates.push((1000 * moves) / millis);
  }
  const median = rates.sort((a, b) => a - b)[Math.floor(MEASUREMENTS / 2)];
  console.log(`${Math.round(warmUp.moves / warmUp.games)} moves a game, moves/s ${Math.round(median)}`);
}

main(process.argv[2]);
