import { counted } from '../core/counted.js';
import { FreestyleError } from '../core/errors.js';
import type { Job } from '../core/job.js';
import { judgeLines } from '../corpus/judge-lines.js';
import { type MarkedLine, textOf } from '../corpus/layout.js';
import type { MarkupOptions } from '../markup/reinsert.js';
import { sharedTags } from '../markup/write-runs.js';
import { checkChallenge, cleanChallenge } from '../text/challenge.js';
import { cleanLine } from '../text/clean-line.js';
import { challengeLineOf } from './challenge-line.js';
import type { Dialect } from './dialects.js';
import { type OpenDocument, openDocument } from './open.js';
import { type LinkedResponse, responseRuns } from './response-runs.js';

/** Gives one response for each challenge, in order. An empty text leaves that line as it is. */
export type RespondToAll = (challenges: string[]) => Promise<readonly LinkedResponse[]>;

export interface AnswerOptions extends MarkupOptions, Pick<Job, 'onNote'> {
  /** Keeps each line, and puts its response under it. */
  readonly interleave?: boolean;
}

interface Lyric {
  readonly line: MarkedLine;
  readonly challenge: string;
  /** The line's text with GONE for all that is not in the challenge. */
  readonly blanked: string;
}

const NOT_TEXT = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/gu;

/** A grammar cleans a challenge again, and would shift the links if it dropped a poet's parenthesis. */
const settled = (challenge: string): string =>
  /[([{（]/.test(challenge) && cleanChallenge(challenge) !== challenge
    ? cleanLine(challenge.replace(/[()[\]{}（）]/g, ' '))
    : challenge;

/** In the order of the file. A line too long to be a challenge is left out, with a note. */
function lyricsOf({ layout }: OpenDocument, name: string, { onNote }: AnswerOptions): Lyric[] {
  const lyrics = new Map<MarkedLine, Lyric>();
  judgeLines(layout.map(textOf), {
    lyric: (at, challenge, blanked) => {
      const line = layout[at] as MarkedLine;
      try {
        checkChallenge(challenge);
        lyrics.set(line, { line, challenge: settled(challenge), blanked });
      } catch (error) {
        onNote?.(`${name}: left "${challenge.slice(0, 40)}..." as it is. ${(error as Error).message}`);
      }
    },
  });
  return [...lyrics.values()].sort((a, b) => a.line.from - b.line.from);
}

function writeResponse(
  { line, blanked }: Lyric,
  response: LinkedResponse,
  dialect: Dialect,
  options: AnswerOptions,
): string {
  const challenge = challengeLineOf(line, blanked);
  const fixed = sharedTags(line.openBefore, line.openAfter);
  const safe = { links: response.links, text: response.text.replace(NOT_TEXT, ' ') };
  if (!options.interleave) {
    return dialect(
      [...challenge.lead, ...responseRuns(challenge, safe, fixed, options), ...challenge.trail],
      line,
      line.openBefore,
    );
  }
  // Images, notes and times stay with the challenge, and are not repeated.
  return (
    line.lineBreak + dialect(responseRuns({ ...challenge, isolated: [] }, safe, fixed, options), line, line.openAfter)
  );
}

/** Answers every lyric line of a file, and gives a file of the same format. The name tells the format. */
export async function answerDocument(
  { name, bytes }: { readonly name: string; readonly bytes: Uint8Array },
  respondToAll: RespondToAll,
  options: AnswerOptions = {},
): Promise<Uint8Array> {
  const document = await openDocument(bytes, name);
  const lyrics = lyricsOf(document, name, options);
  if (lyrics.length === 0) {
    throw new FreestyleError('input', `Found no lyric lines in ${name}. Put each on a line of its own.`);
  }
  const challenges = [...new Set(lyrics.map(({ challenge }) => challenge))];
  const responses = new Map((await respondToAll(challenges)).map((response, at) => [challenges[at], response]));

  const { source, dialect } = document;
  let [output, copied, answered] = ['', 0, 0];
  for (const lyric of lyrics) {
    const response = responses.get(lyric.challenge);
    if (!response?.text.trim()) continue;
    const { from, to } = lyric.line;
    output += source.slice(copied, options.interleave ? to : from) + writeResponse(lyric, response, dialect, options);
    copied = to;
    answered++;
  }
  if (answered < lyrics.length)
    options.onNote?.(`${name}: ${counted(lyrics.length - answered, 'line')} got no response.`);
  return document.save(output + source.slice(copied));
}
