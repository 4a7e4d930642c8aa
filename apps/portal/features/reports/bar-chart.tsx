import { BarChart as Bars } from 'echarts/charts';
import { GridComponent, TooltipComponent } from 'echarts/components';
import { init, use as register, type EChartsCoreOption, type EChartsType } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { useEffect, useRef, type ReactNode } from 'react';
import { LOCALES, type Language } from '#travel';
import { useLanguage } from '../../shared/language.js';
import styles from './reports.module.css';

register([Bars, GridComponent, TooltipComponent, SVGRenderer]);

const HEIGHT = { upright: 300, bar: 34 };
/** With more upright bars, only some are named. */
const MOST_NAMED = 12;

export interface BarChartProps {
  label: string;
  /** A value that is null has no bar, which a zero has. */
  bars: { name: string; short?: string; value: number | null }[];
  upright: boolean;
  format: (value: number) => string;
  /** For the axis, where `format` would be too long. */
  tick?: (value: number) => string;
}

function optionOf(
  { bars, upright, format, tick }: BarChartProps,
  width: number,
  language: Language,
): EChartsCoreOption {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const compact = new Intl.NumberFormat(LOCALES[language], {
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const names = {
    type: 'category',
    data: bars.map(({ name }) => name),
    inverse: !upright,
    axisLine: { lineStyle: { color: token('line-strong') } },
    axisLabel: {
      color: token('ink'),
      ...(upright &&
        bars.length <= MOST_NAMED && {
          interval: 0,
          fontSize: width < 400 ? 10 : 12,
          formatter: (name: string, at: number) => bars[at]?.short ?? name,
        }),
      ...(!upright && { interval: 0, width: width * 0.42, overflow: 'truncate' }),
    },
  };
  const values = {
    type: 'value',
    show: upright,
    // The longest bar leaves room for its figure.
    ...(!upright && { max: ({ max }: { max: number }) => Math.max(max, 0) * (1 + 150 / width) || 1 }),
    axisLabel: { color: token('ink-soft'), formatter: tick ?? ((value: number) => compact.format(value)) },
    splitLine: { lineStyle: { color: token('line') } },
  };
  const figure = (value: unknown): string => (typeof value === 'number' ? format(value) : '–');
  return {
    animation: false,
    textStyle: { fontFamily: token('font') },
    grid: { top: upright ? 12 : 0, right: 4, bottom: 4, left: 0 },
    // Drawn rather than HTML, so that a department's name stays text.
    tooltip: {
      trigger: 'axis',
      renderMode: 'richText',
      confine: true,
      axisPointer: { type: 'none' },
      valueFormatter: figure,
    },
    xAxis: upright ? names : values,
    yAxis: upright ? values : names,
    series: {
      type: 'bar',
      data: bars.map(({ value }) => value),
      barMaxWidth: upright ? 36 : 18,
      itemStyle: { color: token('brand'), borderRadius: 3 },
      label: {
        show: !upright,
        position: 'right',
        color: token('ink'),
        formatter: ({ value }: { value: unknown }) => figure(value),
      },
    },
  };
}

export default function BarChart(props: BarChartProps): ReactNode {
  const language = useLanguage();
  const frame = useRef<HTMLDivElement>(null);
  const chart = useRef<EChartsType>(null);
  useEffect(() => {
    chart.current = init(frame.current, null, { renderer: 'svg' });
    return () => chart.current?.dispose();
  }, []);
  useEffect(() => {
    // An observer also reports the size that it starts with.
    const observer = new ResizeObserver(() => {
      chart.current?.resize();
      chart.current?.setOption(optionOf(props, chart.current.getWidth(), language), true);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [props, language]);
  const height = props.upright ? HEIGHT.upright : props.bars.length * HEIGHT.bar;
  return <div ref={frame} role="img" aria-label={props.label} className={styles.chart} style={{ height }} />;
}
