import { Dialog } from '../../ui';
import { BUILT_INS, NOTATION, PROGRAMS } from './reference';
import { t as words } from './referenceStrings';
import { t } from './strings';

const SECTIONS = [
  { title: words.notation, lines: NOTATION },
  { title: words.programs, lines: PROGRAMS },
  { title: words.builtIns, lines: BUILT_INS.map(([code, say]) => [`[${code}]`, say] as const) },
];

export function ReferenceDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog wide title={t.reference()} onClose={onClose}>
      {SECTIONS.map(({ title, lines }, index) => (
        <section key={index} class="dice-reference">
          <h3>{title()}</h3>
          <dl>
            {lines.map(([code, meaning]) => (
              <div key={code}>
                <dt>
                  <code>{code}</code>
                </dt>
                <dd>{meaning()}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
    </Dialog>
  );
}
