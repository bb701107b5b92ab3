// Draws the table of visits as bars. The table names each period, so the browser's own time zone plays no part.

const box = document.getElementById("chart");
const rows = [...document.querySelectorAll("#views tbody tr")];
const counts = rows.map(row => Number(row.dataset.count));
const style = getComputedStyle(box);
const colour = name => () => style.getPropertyValue(name);
const size = () => ({ width: box.clientWidth, height: box.clientHeight });
const axis = { stroke: colour("--muted"), font: `12px ${style.fontFamily}`, ticks: { show: false } };
const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9].flatMap(step => [step, 2 * step, 5 * step]);
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
// About as wide as the longest label of the time axis, which must clear its neighbours and the chart's right edge.
const tickWidth = 7 * Math.max(...rows.map(row => row.dataset.tick.length));
const tip = Object.assign(document.createElement("div"), { className: "tip", hidden: true });

function showTip(plot) {
  const row = rows[plot.cursor.idx];
  tip.hidden = !row;
  box.classList.toggle("narrows", Boolean(row?.querySelector("a")));
  if (row) {
    tip.textContent = `${row.cells[0].textContent}: ${row.cells[1].textContent}`;
    const middle = plot.over.offsetLeft + plot.valToPos(plot.cursor.idx, "x") - tip.offsetWidth / 2;
    tip.style.left = `${Math.max(0, Math.min(middle, box.clientWidth - tip.offsetWidth))}px`;
  }
}

const chart = new uPlot({
  ...size(),
  padding: [12, tickWidth / 2, 0, 0],
  legend: { show: false },
  cursor: { y: false, points: { show: false }, drag: { x: false, click: () => {} } },
  scales: {
    x: { time: false, range: () => [-0.6, rows.length - 0.4] },
    y: { range: (plot, min, max) => [0, Math.max(4, max * 1.08)] },
  },
  axes: [
    { ...axis, size: 28, space: tickWidth + 12, incrs: [...wholeSteps, 3, 7].sort((a, b) => a - b), grid: { show: false },
      values: (plot, ticks) => ticks.map(index => rows[index]?.dataset.tick ?? "") },
    { ...axis, size: 42, space: 40, incrs: wholeSteps, grid: { stroke: colour("--line"), width: 1 },
      values: (plot, ticks) => ticks.map(compact.format) },
  ],
  series: [{}, {
    fill: colour("--bar"),
    width: 0,
    points: { show: false },
    paths: uPlot.paths.bars({ size: [0.72, 56, 1], radius: 0.14 }),
  }],
  hooks: { setCursor: [showTip] },
}, [rows.map((row, index) => index), counts], box);

// A click on a bar follows the link in the bar's row, which narrows the page to its days.
chart.over.addEventListener("click", event => {
  const left = event.clientX - chart.over.getBoundingClientRect().left;
  rows[chart.posToIdx(left)]?.querySelector("a")?.click();
});

box.append(tip);
new ResizeObserver(() => chart.setSize(size())).observe(box);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => chart.redraw());
