import type { VNode } from "preact";
import { type CompareRequest, forecast, fullerRequests, labelOf } from "../../features/compare/index.js";
import { roughTime } from "../../text/index.js";
import type { AppModel } from "../app-model.js";
import { m, paragraph, say } from "../language.js";
import { Button } from "../parts/controls.js";
import { capacityOf, valuesOf } from "./request.js";

/** What a run will time, and how long that takes. */
export function forecastText(app: AppModel, request: CompareRequest): string {
  const { from, to } = request;
  const { seconds, dropped, last } = forecast(request, capacityOf(app));
  if (last === undefined) return m.compare_nothing_fits({ n: from });
  const time = say(roughTime(seconds));
  const [slowest] = dropped;
  return paragraph(
    from === last ? m.compare_plan_one({ n: from, time }) : m.compare_plan({ from, to: last, time }),
    last < to && m.compare_nothing_fits({ n: last + 1 }),
    slowest !== undefined && m.compare_some_stop({ entrant: say(labelOf(slowest)), n: slowest.n }),
  );
}

/** What it takes to time the engines that would be left out at the last size. */
export function FullerOffers({ app, request }: { app: AppModel; request: CompareRequest }): VNode | null {
  const capacity = capacityOf(app);
  const offers = fullerRequests(request, capacity);
  return offers.length === 0 ? null : (
    <div class="fuller small" role="group" aria-labelledby="fuller-label">
      <span id="fuller-label" class="muted">
        {m.compare_fuller({ n: request.to })}
      </span>
      {offers.map(({ slowest, request: fuller }) => (
        <Button
          key={slowest.engine}
          class="quiet"
          label={m.compare_offer({ engine: slowest.engine, time: say(roughTime(forecast(fuller, capacity).seconds)) })}
          onClick={() => app.router.set(valuesOf(fuller))}
        />
      ))}
    </div>
  );
}
