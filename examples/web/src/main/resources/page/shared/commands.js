import { keyed } from './keys.js';

/** Returns a factory of command buttons. */
export function commandButtons(send) {
  return (selector, key, command, props, ...children) => {
    const onclick = () => send(command);
    return keyed(
      selector,
      key,
      { key: JSON.stringify(command), 'data-command': command.type, onclick, ...props },
      children,
    );
  };
}
