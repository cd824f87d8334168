import type { App } from '../e2e/support/app';

/** What the page shows at each stage, as expressions that it evaluates on every frame. */
const text = (selector) => `(document.querySelector('${selector}')?.textContent ?? '')`;
const VERDICT = text('[aria-label="Verdict"] h1');
const PANE = '[role="tabpanel"]:not(dialog *)';
export const SHOWS = {
  firstVerdict: `/panicked/.test(${VERDICT}) && !!document.querySelector('${PANE} [role="row"]')`,
  indexed: `/panicked/.test(${VERDICT}) && !document.querySelector('progress') && /lines/.test(${text('footer')})`,
  culprit: `!!document.querySelector('[aria-label="gRPC calls"] [role="option"]')`,
  // A count that is not final has a plus after it.
  count: `[...document.querySelectorAll('[aria-live]')].some((it) => /[0-9] of .* entries/.test(it.textContent))`,
  text: (selector, pattern) => `${pattern}.test(${text(selector)})`,
};

const PATIENCE_MS = 30_000;

/** Milliseconds from an input event to the first frame on which each condition holds, by the page's own clock. */
export async function timeAfter({ page }: App, event: string, act, conditions: Record<string, string>) {
  const tests = Object.entries(conditions).map(([name, test]) => `if (!seen.${name} && ${test}) seen.${name} = now;`);
  await page.evaluate(`void (window.timing = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(${JSON.stringify(`Never shown: ${Object.values(conditions)}`)})), ${PATIENCE_MS});
    addEventListener('${event}', () => {
      const began = performance.now();
      const seen = {};
      requestAnimationFrame(function look() {
        const now = performance.now() - began;
        ${tests.join('\n')}
        if (Object.keys(seen).length === ${tests.length}) resolve(seen);
        else requestAnimationFrame(look);
      });
    }, { capture: true, once: true });
  }))`);
  await act();
  return page.evaluate('window.timing');
}

/** The 95th-percentile time between frames, while the wheel turns once a frame over an element. */
export function frameTime({ page }: App, selector: string, wheel: (frame: number) => object) {
  const turns = Array.from({ length: 160 }, (_, frame) => wheel(frame));
  return page.locator(selector).evaluate(async (element, deltas) => {
    const box = element.getBoundingClientRect();
    const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
    const gaps = [];
    let last = await new Promise(requestAnimationFrame);
    for (const delta of deltas) {
      const target = document.elementFromPoint(at.clientX, at.clientY);
      const event = new WheelEvent('wheel', { ...at, ...delta, bubbles: true, cancelable: true, view: window });
      // A made-up event scrolls nothing by itself.
      if (target.dispatchEvent(event)) element.scrollBy(0, event.deltaY);
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return { ms: gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.95)] };
  }, turns);
}

/** Starts watching the page and the main process. The result gives each one's longest stall since. */
export async function watchStalls({ page, electron }: App) {
  const watch = () => {
    const stall = { longest: 0 };
    let last = performance.now();
    setInterval(() => {
      stall.longest = Math.max(stall.longest, performance.now() - last - 4);
      last = performance.now();
    }, 4);
    return stall;
  };
  const stalls = [await page.evaluateHandle(watch), await electron.evaluateHandle(watch)];
  return () => Promise.all(stalls.map(async (stall) => (await stall.jsonValue()).longest));
}

export function memoryOf({ electron }: App, type: 'Tab' | 'Utility') {
  return electron.evaluate(({ app }, wanted) => {
    const processes = app.getAppMetrics().filter((each) => each.type === wanted);
    return Math.max(...processes.map((each) => each.memory.workingSetSize)) / 1000;
  }, type);
}
