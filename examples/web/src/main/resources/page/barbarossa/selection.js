// The one selected sculpture: the stage frames it, the notebook lies open at it, and the forms aim at it.

const INQUIRIES = ['questionAsked', 'letterGiven', 'guessMade'];

export class Selection {
  /** Whether only the viewer's choice keeps the selection from the sculpture that is in play. */
  behind = false;
  #number = 0;
  #chosen = false;
  #chosenThisTurn = false;
  #turn;
  #latestVersion;
  #inquiring = false;
  #typedFor = null;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  choose(number) {
    this.#number = number;
    this.#chosen = true;
    this.#chosenThisTurn = true;
    this.#redraw();
  }

  release() {
    this.#chosen = false;
    this.#redraw();
  }

  /** Whether the viewer has chosen another sculpture since they began to type. */
  get reaimed() {
    return this.#typedFor !== null && this.#typedFor !== this.#number;
  }

  /**
   * Returns the sculpture for this scene. Unless the viewer has chosen one it follows the play, but it never moves
   * under a form that is in use, even if it stops being a target: a secret guess would go to the wrong maker.
   */
  follow({ view, live, inquiring, lastEvent }, fields) {
    const latest = lastEvent(({ type }) => INQUIRIES.includes(type));
    this.#expireChoice(view, latest);
    const inUse = (inquiring && this.#inquiring) || (live && fields.aiming);
    if (!this.#chosen && !inUse) {
      const suits = inquiring ? view.targets.includes(latest?.sculpture) : latest !== undefined;
      this.#number = suits ? latest.sculpture : (view.targets[0] ?? 0);
    }
    this.behind = !inquiring && !inUse && latest !== undefined && latest.sculpture !== this.#number;
    this.#inquiring = inquiring;
    this.#typedFor = fields.aimingText ? (this.#typedFor ?? this.#number) : null;
    // A replay can go back to before the sculpture was made.
    return view.sculptures[this.#number] ?? view.sculptures[0];
  }

  /** A choice lasts out the turn, so that the notes can be read in peace, unless the viewer has to answer or judge. */
  #expireChoice(view, latest) {
    if (view.turn?.seat !== this.#turn) this.#chosenThisTurn = false;
    const mustReply = view.choices.some(({ type }) => type === 'answer' || type === 'judge');
    if (latest?.version !== this.#latestVersion && (!this.#chosenThisTurn || mustReply)) this.#chosen = false;
    this.#turn = view.turn?.seat;
    this.#latestVersion = latest?.version;
  }
}
