import { keyed } from './keys.js';

/** Returns a factory of command buttons. They ignore a double click's second half, however slow the user has set it. */
export function commandButtons(send) {
  return (selector, key, command, props, ...children) => {
    const onclick = (event) => event.detail < 2 && send(command);
    return keyed(
      selector,
      key,
      { key: JSON.stringify(command), 'data-command': command.type, onclick, ...props },
      children,
    );
  };
}
