import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { FreestyleError } from '../../core/errors.js';
import { checkOutput, writeOutput } from '../../core/files.js';

/** A path as a shell would read it: quotes come off, and "~" is the home folder. */
export const typedPath = (text: string): string =>
  text.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, () => homedir());

function freeName(): string {
  for (let number = 1; ; number++) {
    const name = number === 1 ? 'battle.txt' : `battle-${number}.txt`;
    if (!existsSync(name)) return name;
  }
}

/** Saves one battle, as often as it is asked to. It replaces no file but its own. */
export class Saver {
  private readonly written: string[] = [];

  /** Gives the path. With none given, that is the one used last, or else a new one. */
  async save(transcript: string, typed: string): Promise<string> {
    const path = typed === '' ? (this.written.at(-1) ?? freeName()) : typedPath(typed);
    if (existsSync(path) && !this.written.some((own) => resolve(own) === resolve(path)))
      throw new FreestyleError('output', `${path} is there already. Choose another name.`);
    checkOutput(path);
    await writeOutput(path, transcript);
    this.written.push(path);
    return path;
  }
}
