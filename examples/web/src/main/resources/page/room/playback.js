// Animates updates in order, so that a flipped skull is seen before the next round clears it away. A game splits an
// update into beats, the frames of its animation. A scene, what is on screen, is { version, view, told, passing }:
// `told` is how many of the version's sentences to show, and `passing` marks a beat, which offers no control.

const calm = matchMedia('(prefers-reduced-motion: reduce)');

/** The scene of an update, or of one of its beats. */
export const sceneOf = ({ version, view, timedOut }, beat) =>
  beat
    ? { ...beat, version, told: (timedOut ? 2 : 1) + beat.event, passing: true }
    : { version, view, told: Infinity, passing: false };

export class Playback {
  scene = null;
  #beats;
  #onScene;
  #queue = [];
  #last = null;
  #timer = null;

  /** `onScene` is called when a timer advances the scene, but not when `add` does so at once. */
  constructor(beats, onScene) {
    this.#beats = beats;
    this.#onScene = onScene;
  }

  /** Plays this update after the others if it is the next version, and otherwise cuts straight to it. */
  add(update) {
    const follows = update.version - 1 === this.#last?.version && !calm.matches && !document.hidden;
    if (!follows) this.stop();
    const beats = follows ? this.#beats(this.#last.view, update.events) : [];
    this.#last = sceneOf(update);
    this.#queue.push(...beats.map((beat) => sceneOf(update, beat)), this.#last);
    if (this.#timer === null) this.#advance();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.#queue = [];
  }

  #advance() {
    do this.scene = this.#queue.shift();
    while (!this.scene.passing && this.#queue.length > 0);
    // The further the game has run ahead, the shorter each pause.
    const behind = this.#queue.filter((scene) => !scene.passing).length;
    const next = () => {
      this.#advance();
      this.#onScene();
    };
    this.#timer = this.scene.passing ? setTimeout(next, this.scene.pause / Math.max(1, behind / 3)) : null;
  }
}
