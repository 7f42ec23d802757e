import { useComputedColorScheme } from "@mantine/core";
import { BarChart, LineChart } from "echarts/charts";
import { GridComponent, LegendComponent, TooltipComponent } from "echarts/components";
import { type EChartsCoreOption, init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { useEffect, useRef } from "react";
import { type Measure, show } from "./measures";

use([BarChart, LineChart, GridComponent, LegendComponent, TooltipComponent, SVGRenderer]);

type Series = { name: string; values: (number | null)[] };

/** The second series is told from the first by its shape too: it is always a dashed line. */
type Props = { name: string; kind: "line" | "bar"; measure: Measure; labels: string[]; series: Series[] };

function options({ kind, measure, labels, series }: Props, style: CSSStyleDeclaration): EChartsCoreOption {
  const token = (name: string) => style.getPropertyValue(name).trim();
  const format = (value: number | null) => show(measure, value);
  const soft = { color: token("--ink-soft") };
  const faint = { lineStyle: { color: token("--line") } };
  const symbolSize = labels.length > 40 ? 0 : 6;
  return {
    animation: false,
    color: [token("--mine"), token("--ink-soft")],
    textStyle: { fontFamily: style.fontFamily },
    grid: { left: 0, right: 8, top: 10, bottom: series.length > 1 ? 52 : 4 },
    legend: { show: series.length > 1, bottom: 0, textStyle: soft },
    tooltip: { trigger: "axis", confine: true, valueFormatter: format },
    xAxis: { data: labels, axisLabel: soft, axisLine: faint },
    yAxis: { axisLabel: { ...soft, formatter: format }, splitLine: faint, splitNumber: 4 },
    series: series.map(({ name, values: data }, place) =>
      place === 0
        ? {
            name,
            data,
            type: kind,
            symbolSize,
            z: 3,
            barMaxWidth: 36,
            itemStyle: { borderRadius: [4, 4, 0, 0] },
          }
        : {
            name,
            data,
            type: "line",
            symbolSize,
            symbol: "diamond",
            lineStyle: { type: "dashed", width: 1.5 },
          },
    ),
  };
}

export function Chart(props: Props) {
  const box = useRef<HTMLDivElement>(null);
  // The colours are read from the page, so a change of scheme must draw it again.
  useComputedColorScheme();

  useEffect(() => {
    if (!box.current) return;
    const chart = init(box.current, undefined, { renderer: "svg" });
    chart.setOption(options(props, getComputedStyle(box.current)));
    const resizing = new ResizeObserver(() => chart.resize());
    resizing.observe(box.current);
    return () => {
      resizing.disconnect();
      chart.dispose();
    };
  });

  return <div ref={box} role="img" aria-label={props.name} style={{ height: 250 }} />;
}
