import { fork } from 'node:child_process';
import { sharedArray } from '../core/arrays.js';
import { FreestyleError } from '../core/errors.js';
import type { Job } from '../core/job.js';
import type { Report, Upload } from './induction-process.js';

const PROCESS = new URL('../../dist/web/induction-process.js', import.meta.url);

interface Induced {
  readonly name: string;
  /** The grammar's file, in shared memory. */
  readonly bytes: Uint8Array;
}

/**
 * Induces in a process of its own. That can yield the processor to responses, be stopped at any point, and run out of
 * memory without taking the server along; and all its memory goes back when it ends.
 */
export function induceApart(upload: Upload, { signal, onProgress, onNote }: Job): Promise<Induced> {
  return new Promise((resolve, reject) => {
    const child = fork(PROCESS, { serialization: 'advanced', execArgv: [], signal });
    let bytes: Uint8Array | undefined;
    child.on('message', (report: Report) => {
      if ('progress' in report) return onProgress?.(report.progress);
      if ('note' in report) return onNote?.(report.note);
      if ('piece' in report) {
        bytes ??= sharedArray(Uint8Array, report.size);
        bytes.set(report.piece, report.at);
        if (report.at + report.piece.length < report.size) return;
        resolve({ name: report.name, bytes });
      } else reject(new FreestyleError(report.code, report.message));
      child.kill();
    });
    child.on('error', reject);
    child.on('exit', (code, killer) =>
      reject(new Error(`The induction ended early, with ${killer ?? `code ${code}`}.`)),
    );
    child.send(upload);
  });
}
