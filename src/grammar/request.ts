import { FreestyleError } from '../core/errors.js';
import type { Request } from './batch.js';

const CONTROL_NAMES = 'scheme count endWith include syllables topic temperature seed explicit block history beam'.split(
  ' ',
);

/** Reads a challenge and its controls from JSON. The grammar checks the controls' values when it responds. */
export function parseRequest(json: string): Request {
  const refuse = (cause: string): FreestyleError =>
    new FreestyleError('input', `${cause} Write {"challenge": "..."}, with any of ${CONTROL_NAMES.join(', ')}.`);
  let fields: Request | null;
  try {
    fields = JSON.parse(json);
  } catch {
    throw refuse('This is not valid JSON.');
  }
  if (typeof fields?.challenge !== 'string') throw refuse('The challenge is missing, or is not text.');
  const stranger = Object.keys(fields).find((name) => name !== 'challenge' && !CONTROL_NAMES.includes(name));
  if (stranger !== undefined) throw refuse(`There is no control "${stranger}".`);
  if (typeof (fields.scheme ?? '') !== 'string')
    throw new FreestyleError('option', '"scheme" must be letters, such as "AABB".');
  // Many languages write null for a value that is not set.
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as Request;
}
