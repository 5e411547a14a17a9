import { chartSvg } from '../core/chart.js';
import { counted } from '../core/counted.js';
import type { EmbeddingSettings } from '../embed/settings.js';
import type { Comparison } from './compare.js';

const percent = (share: number): string => (100 * share).toFixed(1);

const asOption = (settings: EmbeddingSettings, setting: keyof EmbeddingSettings): string =>
  `--${setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)} ${settings[setting]}`;

const row = (name: string, first: string, second = ''): string =>
  `${name.padEnd(26)}${first.padStart(10)}${second.padStart(20)}`.trimEnd();

export function* reportLines({
  trainingVerses,
  heldOutVerses,
  guessing,
  contenders,
  search,
}: Comparison): Generator<string> {
  if (search) {
    yield row('Tried', 'Epochs', 'Average precision');
    for (const { setting, settings, score } of search.attempts)
      yield row(asOption(settings, setting), String(settings.epochs), score > 0 ? percent(score) : 'diverged');
    const searched = new Set(search.attempts.map(({ setting }) => setting));
    yield `Best found: ${[...searched].map((setting) => asOption(search.best, setting)).join(' ')}\n`;
  }
  yield `Trained on ${counted(trainingVerses, 'verse')} and scored on ${counted(heldOutVerses, 'other')}.`;
  yield row('Features', 'Accuracy', 'Average precision');
  for (const { name, accuracy, averagePrecision } of contenders)
    yield row(name, percent(accuracy), percent(averagePrecision));
  yield row('the commonest label', percent(guessing));
}

export function curvesSvg({ contenders }: Comparison): Promise<string> {
  const points = contenders.flatMap(({ name, curve }) => curve.map((point) => ({ name, ...point })));
  const axis = { labelAnchor: 'center', labelArrow: 'none' } as const;
  const key = { frameAnchor: 'right', y: (_: unknown, at: number): number => 0.98 - 0.06 * at } as const;
  return chartSvg((plot) => ({
    width: 760,
    height: 480,
    marginTop: 48,
    marginLeft: 56,
    marginRight: 240,
    marginBottom: 44,
    grid: true,
    x: { domain: [0, 1], label: 'Recall', ...axis },
    y: { domain: [0, 1], label: 'Precision', ...axis },
    color: { domain: contenders.map(({ name }) => name) },
    marks: [
      plot.text(['Micro-averaged precision and recall on held-out verses'], {
        frameAnchor: 'top',
        dy: -34,
        fontSize: 15,
      }),
      plot.line(points, { x: 'recall', y: 'precision', stroke: 'name', strokeWidth: 2 }),
      plot.dot(contenders, { ...key, dx: 20, fill: 'name', r: 5 }),
      plot.text(contenders, {
        ...key,
        dx: 32,
        textAnchor: 'start',
        text: ({ name, averagePrecision }) => `${name} (AP ${percent(averagePrecision)})`,
      }),
    ],
  }));
}
