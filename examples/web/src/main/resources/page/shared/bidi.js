// Right-to-left letters and directional controls reorder the text around them, unless they are isolated.

const TURNING = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;
const ISOLATES = /[\u2066-\u2069]/g;
const PARAGRAPH_ENDS = /[\p{Cc}\u2029]/gu;

/**
 * Makes a name or a player's text safe to set in a line with other text. A `bdi` element is not enough: the text could
 * end its isolation early with U+2069 or a paragraph's end, or prolong it with U+2067.
 */
export const isolated = (text) =>
  TURNING.test(text) ? `\u2068${text.replace(ISOLATES, '').replace(PARAGRAPH_ENDS, ' ')}\u2069` : text;
