// How a draft's topic, reading and synonyms change. Typed text that has to leave its field is set aside, never lost:
// `aside` lists each { field, text } with the topic that it was typed for. Each function returns a new draft.

const NOTES = ['reading', 'synonyms'];

const same = (a, b) => a.trim().toLowerCase() === b.trim().toLowerCase();
const without = (aside, field, text) => aside.filter((each) => each.field !== field || each.text !== text);

/** Empties these fields. What a suggestion put there is not worth setting aside. */
function emptied(draft, fields) {
  const next = { ...draft };
  for (const field of fields) {
    const text = draft[field];
    if (text.trim() !== '' && text !== draft.suggested?.[field]) {
      next.aside = [{ field, text, topic: draft.topic }, ...without(next.aside, field, text)];
    }
    next[field] = '';
  }
  return next;
}

function filled(draft, field, text) {
  return { ...draft, [field]: text, aside: without(draft.aside, field, text) };
}

export function withSuggestion(draft, { topic, reading = topic, synonyms = [] }) {
  const suggested = { topic, reading: reading === topic ? '' : reading, synonyms: synonyms.join(', ') };
  return { ...emptied(draft, ['topic', ...NOTES]), ...suggested, suggested };
}

/** The reading and synonyms belong to their topic: they leave with it, and return with it. */
export function withTopic(draft, topic) {
  if (same(topic, draft.topic)) return { ...draft, topic };
  let next = { ...emptied(draft, NOTES), topic };
  const suggested = next.suggested && same(next.suggested.topic, topic) ? next.suggested : {};
  for (const field of topic.trim() === '' ? [] : NOTES) {
    const typed = next.aside.find((each) => each.field === field && same(each.topic, topic));
    next = filled(next, field, typed?.text ?? suggested[field] ?? '');
  }
  return next;
}

/** Puts back text that was set aside, and sets aside what was typed in its place. */
export function withTextBack(draft, { field, text }) {
  const { aside } = emptied(draft, [field]);
  return filled(field === 'topic' ? withTopic({ ...draft, aside }, text) : { ...draft, aside }, field, text);
}
