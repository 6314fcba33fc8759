// The viewer's commands, one at a time. Another is ignored until the last is settled, but a resignation waits its turn.

export class Moves {
  resigning = false;
  #connection;
  /** The command until it is refused or its update has come: { version, onAccepted }. */
  #pending = null;

  constructor(connection) {
    this.#connection = connection;
  }

  get busy() {
    return this.#pending !== null;
  }

  send(command, version, onAccepted) {
    if (this.busy) return;
    this.#pending = { version: Infinity, onAccepted, resigns: command.type === 'resign' };
    this.#connection.command(command, version);
  }

  resign(latest) {
    this.resigning = true;
    this.follow(latest);
  }

  accepted(version) {
    this.#pending.version = version;
    this.#pending.onAccepted?.();
  }

  drop() {
    if (this.#pending?.resigns) this.resigning = false;
    this.#pending = null;
  }

  /** Takes note of the latest update. */
  follow({ version, view }) {
    if (this.#pending?.version <= version) this.drop();
    if (view.outcome) this.resigning = false;
    if (this.resigning) this.send({ type: 'resign' }, version);
  }
}
