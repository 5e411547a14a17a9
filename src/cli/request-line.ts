import type { Request } from '../grammar/batch.js';
import { parseRequest } from '../grammar/request.js';

export type Defaults = Omit<Request, 'challenge'>;

/** A line is a challenge, or a JSON object with a challenge and controls of its own. */
export function requestOf(line: string, defaults: Defaults): Request {
  if (!/^\s*\{\s*"/.test(line)) return { ...defaults, challenge: line };
  const fields = parseRequest(line);
  // Words that the command line blocks stay blocked.
  const block = Array.isArray(fields.block)
    ? [...(defaults.block ?? []), ...fields.block]
    : (fields.block ?? defaults.block);
  return { ...defaults, ...fields, block };
}
