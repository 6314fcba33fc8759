// Skull for four as a boardgame.io game, with the lost disc drawn at once, as in the lab's recorded games.
// The table keeps its own turn order, since boardgame.io's phases and turns would only add to its time.
const { INVALID_MOVE } = require('boardgame.io/core');

const PLAYERS = 4;
const WINS_NEEDED = 2;

function setup({ random }) {
  const newPlayer = () => ({ hand: ['flower', 'flower', 'flower', 'skull'], faceDown: [], faceUp: [], passed: false, wins: 0 });
  return { stage: 'opening', turn: random.Die(PLAYERS) - 1, bid: 0, challenger: 0, players: Array.from({ length: PLAYERS }, newPlayer) };
}

const owned = (player) => player.hand.length + player.faceDown.length + player.faceUp.length;
const total = (table, countOf) => table.players.reduce((sum, player) => sum + countOf(player), 0);
const placed = (table) => total(table, (player) => player.faceDown.length);

/** Returns the seats after this one, clockwise, whose players are still in. */
function seatsAfter(table, seat) {
  const seats = [];
  for (let step = 1; step < PLAYERS; step++) {
    const next = (seat + step) % PLAYERS;
    if (owned(table.players[next]) > 0) seats.push(next);
  }
  return seats;
}

/** Returns what the awaited player may do, each as a move's name and its arguments. */
function legalMoves(table) {
  const { stage, players } = table;
  const player = players[table.turn];
  const moves = [];
  const offerDiscs = (type, discs) => new Set(discs).forEach((disc) => moves.push({ type, args: [disc] }));

  if (stage === 'opening' || stage === 'adding') offerDiscs('place', player.hand);
  if (stage === 'adding' || stage === 'bidding') {
    for (let count = placed(table); count > table.bid; count--) moves.push({ type: 'bid', args: [count] });
  }
  if (stage === 'bidding') moves.push({ type: 'pass', args: [] });
  if (stage === 'flipping') {
    players.forEach((owner, seat) => owner.faceDown.length > 0 && moves.push({ type: 'flip', args: [seat] }));
  }
  if (stage === 'discarding') offerDiscs('discard', player.hand);
  return moves;
}

function place(table, { value: disc }) {
  const player = table.players[table.turn];
  removeDisc(player, disc);
  player.faceDown.push(disc);
  [table.turn] = seatsAfter(table, table.turn);
  if (table.players[table.turn].faceDown.length > 0) table.stage = 'adding';
}

function bid(table, { value: count, random }) {
  table.stage = 'bidding';
  table.bid = count;
  table.challenger = table.turn;
  nextBidder(table, random);
}

function pass(table, { random }) {
  table.players[table.turn].passed = true;
  nextBidder(table, random);
}

function nextBidder(table, random) {
  const rivals = seatsAfter(table, table.turn).filter((seat) => seat !== table.challenger && !table.players[seat].passed);
  if (rivals.length > 0 && table.bid < placed(table)) {
    [table.turn] = rivals;
    return;
  }
  table.stage = 'flipping';
  table.turn = table.challenger;
  reveal(table, table.challenger, table.players[table.challenger].faceDown.length, random);
}

function flip(table, { value: seat, random }) {
  reveal(table, seat, 1, random);
}

/** Turns over the top discs of a stack, and settles the challenge if they decide it. */
function reveal(table, seat, count, random) {
  const { faceDown, faceUp } = table.players[seat];
  for (let flipped = 0; flipped < count; flipped++) {
    const disc = faceDown.pop();
    faceUp.push(disc);
    if (disc === 'skull') {
      fail(table, seat, random);
      return;
    }
  }
  if (total(table, (player) => player.faceUp.length) >= table.bid) {
    table.players[table.challenger].wins += 1;
    takeDiscsBack(table);
    startRound(table, table.challenger);
  }
}

function fail(table, skullOwner, random) {
  takeDiscsBack(table);
  const { hand } = table.players[table.challenger];
  const ownSkull = skullOwner === table.challenger;
  if (hand.length === 1) {
    hand.pop();
    startRound(table, ownSkull ? seatsAfter(table, skullOwner)[0] : skullOwner);
  } else if (ownSkull) {
    table.stage = 'discarding';
  } else {
    discard(table, { value: hand[random.Die(hand.length) - 1] });
  }
}

function discard(table, { value: disc }) {
  removeDisc(table.players[table.challenger], disc);
  startRound(table, table.challenger);
}

function removeDisc({ hand }, disc) {
  hand.splice(hand.indexOf(disc), 1);
}

function takeDiscsBack(table) {
  table.players = table.players.map(({ hand, faceDown, faceUp, wins }) => ({
    hand: [...hand, ...faceDown, ...faceUp],
    faceDown: [],
    faceUp: [],
    passed: false,
    wins,
  }));
}

function startRound(table, starter) {
  table.stage = 'opening';
  table.turn = starter;
  table.bid = 0;
}

/** Makes a rule into a move that is checked first, and whose arguments are kept from the other players. */
function checked(rule) {
  const move = ({ G: table, playerID, random }, value) => {
    const isThisMove = ({ type, args }) => type === rule.name && args[0] === value;
    if (playerID !== String(table.turn) || !legalMoves(table).some(isThisMove)) return INVALID_MOVE;
    rule(table, { value, random });
    return undefined;
  };
  return { move, redact: true };
}

function isOver({ G: { players } }) {
  return players.some((player) => player.wins === WINS_NEEDED) || players.filter((player) => owned(player) > 0).length === 1;
}

/** A player sees only how many discs the others hold, and have face down. */
function playerView({ G: table, playerID }) {
  const covered = (player) => ({ ...player, hand: player.hand.length, faceDown: player.faceDown.length });
  return { ...table, players: table.players.map((player, seat) => (String(seat) === playerID ? player : covered(player))) };
}

const skull = {
  name: 'skull',
  setup,
  moves: { place: checked(place), bid: checked(bid), pass: checked(pass), flip: checked(flip), discard: checked(discard) },
  turn: { activePlayers: { all: 'playing' } },
  endIf: isOver,
  playerView,
  disableUndo: true,
};

module.exports = { PLAYERS, skull, legalMoves };
