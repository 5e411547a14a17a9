import { FreestyleError } from '../core/errors.js';
import type { Request } from '../grammar/batch.js';

export type Defaults = Omit<Request, 'challenge'>;

const JSON_FIELDS =
  'challenge scheme count endWith include syllables topic temperature seed explicit block history beam'.split(' ');

/** A line is a challenge, or a JSON object with a challenge and controls of its own. */
export function requestOf(line: string, defaults: Defaults): Request {
  if (!/^\s*\{\s*"/.test(line)) return { ...defaults, challenge: line };
  const refuse = (cause: string): FreestyleError =>
    new FreestyleError('input', `${cause} Write {"challenge": "..."}, with any of ${JSON_FIELDS.slice(1).join(', ')}.`);
  let fields: Request;
  try {
    fields = JSON.parse(line);
  } catch {
    throw refuse('This is not valid JSON.');
  }
  const stranger = Object.keys(fields).find((name) => !JSON_FIELDS.includes(name));
  if (stranger !== undefined) throw refuse(`There is no control "${stranger}".`);
  if (typeof fields.challenge !== 'string') throw refuse('The challenge is missing.');
  // Words that the command line blocks stay blocked.
  const block = Array.isArray(fields.block)
    ? [...(defaults.block ?? []), ...fields.block]
    : (fields.block ?? defaults.block);
  return { ...defaults, ...fields, block };
}
