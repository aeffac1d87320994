import type { Chip, ReportView } from "../../src/contract";
import type { Inquiry } from "./inquiry";

export function Report({ report, inquiry }: { report: ReportView; inquiry: Inquiry }) {
  return (
    <div class="report" lang={inquiry.language} aria-busy={inquiry.isWaiting}>
      <div class="chips">
        {report.chips.map((chip) => (
          <ChipView key={chip.name} chip={chip} onChange={(change) => inquiry.tap(change)} />
        ))}
      </div>
      <h4>{report.title}</h4>
      <dl>
        {report.figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {report.rows.length > 0 && (
        <>
          <Table report={report} names={inquiry.names.value} />
          <Chart report={report} />
        </>
      )}
    </div>
  );
}

function ChipView({ chip, onChange }: { chip: Chip; onChange(change: string): void }) {
  return (
    <label class="chip" data-set={chip.isSet}>
      <span aria-hidden="true">{chip.choices[chip.chosen]?.label}</span>
      <select
        aria-label={chip.label}
        value={chip.choices[chip.chosen]?.change}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {chip.choices.map(({ label, change }) => (
          <option key={change} value={change}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function Chart({ report: { chartTitle, bars } }: { report: ReportView }) {
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <figure>
      <figcaption class="hint">{chartTitle}</figcaption>
      <ul>
        {bars.map(({ label, value }) => (
          <li key={label}>
            <span>{label}</span>
            <i style={{ width: `${(100 * value) / longest}%` }} />
            <b>{value}</b>
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Table({ report, names }: { report: ReportView; names: Record<string, string> }) {
  const { title, patientHeading, headings, rows, tableNote } = report;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard
    <section class="table" aria-label={title} tabIndex={0}>
      <table>
        {tableNote && <caption class="hint">{tableNote}</caption>}
        <thead>
          <tr>
            {[...(patientHeading ? [patientHeading] : []), ...headings].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ patientId, cells }, row) => (
            <tr key={row}>
              {[...(patientHeading ? [names[patientId ?? ""] ?? "–"] : []), ...cells].map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
