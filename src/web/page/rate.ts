import type { Criterion, Grade, SheetRow } from '../../evaluate/sheet.js';
import { readSheet, writeSheet } from './api.js';
import { button, byId, download, element, Message } from './dom.js';
import { acceptFiles } from './drop.js';
import { keep, recall } from './storage.js';

const QUESTIONS: Record<Criterion, string> = {
  fluency: 'Does the answer read naturally?',
  rhyme: 'Does it rhyme with the challenge?',
};
const CRITERIA = Object.keys(QUESTIONS) as Criterion[];
/** Each has its first letter as a key, and its place from 1. */
const GRADES: readonly Grade[] = ['good', 'acceptable', 'bad'];

interface Work {
  readonly name: string;
  readonly rows: SheetRow[];
  /** The cell to be graded next, counted through the rows. */
  cell: number;
  isSaved: boolean;
}

const gradesOf = (rows: readonly SheetRow[]): (Grade | undefined)[] =>
  rows.flatMap((row) => CRITERIA.map((criterion) => row[criterion]));

export function startRating(): void {
  const message = new Message('rate-message');
  const card = byId('rating');
  let work = recall<Work>('localStorage', 'rating') ?? { name: '', rows: [], cell: 0, isSaved: true };
  const rowAt = (): number => Math.floor(work.cell / CRITERIA.length);

  const groups = CRITERIA.map((criterion, column) => {
    const choices = GRADES.map((grade) =>
      button('', () => give(grade, column), element('kbd', '', grade[0]), ` ${grade}`),
    );
    const legend = element('legend', '', element('strong', '', criterion), ` ${QUESTIONS[criterion]}`);
    return { criterion, choices, box: byId('criteria').appendChild(element('fieldset', '', legend, ...choices)) };
  });

  function goTo(cell: number): void {
    const { rows } = work;
    work.cell = Math.max(0, Math.min(cell, rows.length * CRITERIA.length - 1));
    const row = rows[rowAt()];
    const done = rows.filter((each) => CRITERIA.every((criterion) => each[criterion])).length;
    card.hidden = false;
    byId('place').textContent = `${work.name}: row ${rowAt() + 1} of ${rows.length}, ${done} rated`;
    Object.assign(byId('rated'), { max: rows.length, value: done });
    byId('rated-challenge').textContent = row.challenge;
    byId('rated-response').textContent = row.response;
    for (const [column, { criterion, choices, box }] of groups.entries()) {
      box.classList.toggle('current', column === work.cell % CRITERIA.length);
      for (const [at, choice] of choices.entries())
        choice.setAttribute('aria-pressed', String(row[criterion] === GRADES[at]));
    }
    if (!keep('localStorage', 'rating', work))
      message.say('This browser cannot keep your place. Download often.', true);
    else message.say(done === rows.length && !work.isSaved ? 'Every row is rated. Download the sheet.' : '');
  }

  /** Moves on to the next cell of the row, or else to the next empty one anywhere. */
  function give(grade: Grade, column = work.cell % CRITERIA.length): void {
    work.rows[rowAt()] = { ...work.rows[rowAt()], [CRITERIA[column]]: grade };
    work.isSaved = false;
    const [cell, grades] = [rowAt() * CRITERIA.length + column, gradesOf(work.rows)];
    const empty = [grades.indexOf(undefined, cell - column), grades.indexOf(undefined), cell];
    goTo(column + 1 < CRITERIA.length ? cell + 1 : (empty.find((at) => at >= 0) as number));
  }

  const skip = (rows: number): void => goTo((rowAt() + rows) * CRITERIA.length);
  const keys: Record<string, () => void> = {
    arrowleft: () => skip(-1),
    arrowright: () => skip(1),
    arrowup: () => goTo(work.cell - 1),
    backspace: () => goTo(work.cell - 1),
    arrowdown: () => goTo(work.cell + 1),
  };
  for (const [at, grade] of GRADES.entries()) keys[grade[0]] = keys[at + 1] = () => give(grade);
  addEventListener('keydown', (event) => {
    const action = keys[event.key.toLowerCase()];
    const isForUs = card.offsetParent && !(event.target instanceof HTMLSelectElement);
    if (!action || !isForUs || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith('Arrow')) action();
  });

  async function save(): Promise<void> {
    download(`${work.name.replace(/(?:-rated)?\.\w+$/, '')}-rated.csv`, await writeSheet(work.rows));
    work.isSaved = true;
    goTo(work.cell);
  }

  async function open([file]: File[]): Promise<void> {
    if (!file) return;
    const rows = await readSheet(file);
    if (!work.isSaved && !confirm(`Your ratings of ${work.name} are not downloaded. Drop them?`)) return;
    work = { name: file.name, rows, cell: 0, isSaved: true };
    goTo(gradesOf(rows).indexOf(undefined));
    card.focus();
  }

  byId('previous').onclick = keys.arrowleft;
  byId('next').onclick = keys.arrowright;
  byId('save-sheet').onclick = () => save().catch(message.fail);
  acceptFiles('sheet-drop', open, message.fail);
  if (work.rows.length > 0) goTo(work.cell);
}
