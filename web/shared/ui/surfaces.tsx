import type { ReactNode } from 'react';
import logo from './logo.svg';
import styles from './surfaces.module.css';

interface Headed {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A screen's one heading, which also names the browser's tab. */
export function Page({ title, lead, actions, children }: Headed & { lead?: ReactNode }) {
  return (
    <div className="stack">
      <title>{`${title} · Paraf`}</title>
      <div className="row spread">
        <div>
          <h1>{title}</h1>
          {lead && <div className="muted">{lead}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, actions, children }: Partial<Headed>) {
  return (
    <section className={`${styles.card} stack`}>
      {title && (
        <div className="row spread">
          <h2>{title}</h2>
          {actions && <div className="row">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}

/** A fact without a value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  const shown = facts.filter(([, value]) => value || value === 0);
  return (
    <dl className={styles.facts}>
      {shown.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd className="prose">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Brand() {
  return (
    <span className={styles.brand}>
      <img src={logo} alt="" width={26} height={26} />
      Paraf
    </span>
  );
}
