// Steps through a finished game. One version is asked for at a time, so a dragged slider cannot flood the server.

export class Replay {
  wanted = null;
  #asked = null;
  #connection;

  constructor(connection) {
    this.#connection = connection;
  }

  look(version) {
    this.wanted = version;
    if (this.#asked === null) this.askAgain();
  }

  arrived(version) {
    this.#asked = null;
    if (version !== this.wanted) this.askAgain();
  }

  askAgain() {
    this.#asked = this.wanted;
    if (this.wanted !== null) this.#connection.look(this.wanted);
  }
}
