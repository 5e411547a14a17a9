import type { PlotOptions } from '@observablehq/plot';

export type Plot = typeof import('@observablehq/plot');

/** A chart as a standalone SVG file. Plot's own titles and legends are HTML, so draw any with text marks. */
export async function chartSvg(describe: (plot: Plot) => PlotOptions): Promise<string> {
  const [plot, { parseHTML }] = await Promise.all([import('@observablehq/plot'), import('linkedom')]);
  const { document } = parseHTML('<!doctype html><html></html>');
  const chart = plot.plot({
    ...describe(plot),
    document,
    figure: false,
  });
  // Plot's own `style` option sets a property that linkedom lacks.
  chart.setAttribute('style', 'background: white; color: black; font-size: 12px');
  chart.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return `${chart.outerHTML}\n`;
}
