import { keyed } from './keys.js';

/**
 * Returns a factory of command buttons. The second click of a double click is ignored, since by then the server
 * may have answered, and the same button may stand for the next decision.
 */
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
