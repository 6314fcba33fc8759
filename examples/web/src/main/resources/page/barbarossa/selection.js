// The one selected sculpture: the stage frames it, the notebook lies open at it, and the forms aim at it.

const INQUIRIES = ['questionAsked', 'letterGiven', 'guessMade'];

export class Selection {
  #number = 0;
  #chosen = false;
  #inquiring = false;
  #typedFor = null;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  choose(number) {
    this.#number = number;
    this.#chosen = true;
    this.#redraw();
  }

  /** Whether the viewer has chosen another sculpture since they began to type. */
  get reaimed() {
    return this.#typedFor !== null && this.#typedFor !== this.#number;
  }

  /**
   * Returns the sculpture for this scene. Until the viewer chooses one it follows the play, but it never moves under
   * a form that is in use, even if it stops being a target: a secret guess would go to the wrong maker.
   */
  follow({ view, live, inquiring, lastEvent }, fields) {
    const held = this.#chosen || (inquiring && this.#inquiring) || (live && fields.aiming);
    if (!held) {
      const latest = lastEvent(({ type }) => INQUIRIES.includes(type))?.sculpture;
      const suits = inquiring ? view.targets.includes(latest) : latest !== undefined;
      this.#number = suits ? latest : (view.targets[0] ?? 0);
    }
    this.#inquiring = inquiring;
    this.#typedFor = fields.aimingText ? (this.#typedFor ?? this.#number) : null;
    // A replay can go back to before the sculpture was made.
    return view.sculptures[this.#number] ?? view.sculptures[0];
  }
}
