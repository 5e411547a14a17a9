// An evaluation as one HTML page, with no script and nothing to fetch.
import { chartSvg } from '../core/chart.js';
import { cleanLine } from '../text/clean-line.js';
import { eachWrittenWord } from '../text/words.js';
import type { Evaluation } from './evaluate.js';
import type { RhymeMark } from './rhyme-facts.js';
import { evaluationNotes, labelOf, resultTexts } from './tables.js';

/** A report replaces only a file that starts as one does, and so no other web page. */
export const REPORT_FORMAT = { magic: '<!doctype html>\n<!-- Freestyle evaluation -->', noun: 'report' };

const MOST_ROWS = 1000;
const LONGEST_CHART_NAME = 26;
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#555555'];
const MARK_TAGS: Record<RhymeMark, string | undefined> = { end: 'mark', inner: 'u', none: undefined };

const STYLE = `
body { font: 15px/1.45 system-ui, sans-serif; color: #1c1c1c; background: white; max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
.wide { overflow-x: auto }
table { border-collapse: collapse }
th, td { text-align: left; vertical-align: top; padding: .3rem .7rem; border-bottom: 1px solid #ddd }
thead th { border-bottom: 2px solid #888 }
tbody th { font-weight: normal }
.figures td, .figures tbody th { white-space: nowrap; font-variant-numeric: tabular-nums }
.responses td { min-width: 11rem }
small, .notes, dd { color: #595959 }
.notes { list-style: none; padding: 0; font-size: .9em }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr)); gap: 1rem }
figure { margin: 0 }
figcaption, dt { font-weight: 600 }
mark { background: #ffe08a; font-weight: 600; border-radius: 3px }
u { text-decoration: underline 2px #0072b2; text-underline-offset: 3px }
dd { margin: 0 0 .5rem }`;

const escaped = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

const tagged = (tag: string, contents: readonly string[]): string =>
  contents.map((content) => `<${tag}>${content}</${tag}>`).join('');

const table = (kind: string, names: readonly string[], rows: readonly string[]): string =>
  `<div class="wide"><table class="${kind}"><thead><tr>${tagged('th', names.map(escaped))}</tr></thead>
<tbody>${rows.map((row) => `<tr>${row}</tr>`).join('\n')}</tbody></table></div>`;

function marked(text: string, marks: readonly RhymeMark[]): string {
  const line = cleanLine(text);
  let [html, end, word] = ['', 0, 0];
  eachWrittenWord(line, (written, start) => {
    const tag = MARK_TAGS[marks[word++]];
    html += escaped(line.slice(end, start)) + (tag ? tagged(tag, [escaped(written)]) : escaped(written));
    end = start + written.length;
  });
  return html + escaped(line.slice(end));
}

function figuresTable({ systems, results }: Evaluation): string {
  const rows = results.map(({ measure, bySystem }) => {
    const cells = bySystem.map((result) => {
      const [value, star, interval] = resultTexts(result, measure.digits);
      return `${value}${star} <small>${interval}</small>`;
    });
    return tagged('th', [escaped(labelOf(measure))]) + tagged('td', cells);
  });
  return table('figures', ['Measure', ...systems.map(({ name }) => name)], rows);
}

async function chart({ systems }: Evaluation, { measure, bySystem }: Evaluation['results'][number]): Promise<string> {
  const bars = bySystem.flatMap((result, system) => (result ? [{ ...result, system }] : []));
  const names = systems.map(({ name }) =>
    name.length > LONGEST_CHART_NAME ? `…${name.slice(1 - LONGEST_CHART_NAME)}` : name,
  );
  const svg = await chartSvg((plot) => ({
    width: 380,
    height: 30 + 24 * bars.length,
    marginTop: 4,
    marginBottom: 26,
    marginRight: 20,
    marginLeft: 16 + 7 * Math.max(...names.map(({ length }) => length)),
    ariaLabel: measure.label,
    x: { label: null, grid: true, ticks: 4, nice: true, domain: [0, Math.max(...bars.map(({ high }) => high)) || 1] },
    y: { label: null, type: 'band', tickSize: 0, tickFormat: (system: number) => names[system] },
    marks: [
      plot.barX(bars, { x: 'value', y: 'system', fill: ({ system }) => COLOURS[system % COLOURS.length] }),
      plot.ruleY(bars, { x1: 'low', x2: 'high', y: 'system', strokeWidth: 2 }),
      plot.ruleX([0]),
    ],
  }));
  return `<figure><figcaption>${escaped(labelOf(measure))}</figcaption>${svg}</figure>`;
}

function responsesTable({ challenges, systems }: Evaluation): string {
  const rows = challenges.slice(0, MOST_ROWS).map(({ text }, at) => {
    const all = systems.map(({ facts }) => facts[at]);
    // A word of the challenge is marked if any response rhymes with it.
    const marks = Array.from({ length: all.find(Boolean)?.challengeWords ?? 0 }, (_, word) => {
      const kinds = all.map((facts) => facts?.marks[word]);
      return kinds.includes('end') ? 'end' : kinds.includes('inner') ? 'inner' : 'none';
    });
    const cells = all.map((facts) => (facts?.text ? marked(facts.text, facts.marks.slice(marks.length)) : '–'));
    return tagged('td', [marked(text, marks), ...cells]);
  });
  return table('responses', ['Challenge', ...systems.map(({ name }) => name)], rows);
}

export async function reportHtml(evaluation: Evaluation): Promise<string> {
  const { challenges, results } = evaluation;
  const charts = await Promise.all(results.map((result) => chart(evaluation, result)));
  const definitions = results.map(
    ({ measure }) => tagged('dt', [escaped(labelOf(measure))]) + tagged('dd', [escaped(measure.definition)]),
  );
  return `${REPORT_FORMAT.magic}
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Freestyle evaluation</title>
<style>${STYLE}</style>
<h1>Freestyle evaluation</h1>
${figuresTable(evaluation)}
<ul class="notes">${tagged('li', evaluationNotes(evaluation).map(escaped))}</ul>
<details><summary>What each measure means</summary><dl>${definitions.join('\n')}</dl></details>
<h2>Charts</h2>
<p class="notes">A black line is the 95% interval.</p>
<div class="charts">${charts.join('\n')}</div>
<h2>Responses</h2>
<p><mark>End rhymes</mark> are highlighted, and <u>other runs of matching vowels</u> are underlined.
${challenges.length > MOST_ROWS ? `These are the first ${MOST_ROWS} challenges; --json gives them all.` : ''}</p>
${responsesTable(evaluation)}
</html>
`;
}
