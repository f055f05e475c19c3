import { Ban, CornerDownRight, Flag, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../../../../shared/ui/tones.tsx';
import { kindIcons } from '../steps/workflow.ts';
import { type Arc, arcsOf, type Link } from './arcs.ts';
import styles from './drawing.module.css';
import { useGraphWords } from './words.ts';

const icons = { ...kindIcons, start: Play, end: Flag, canceled: Ban };

const tones = {
  pending: undefined,
  active: 'info',
  blocked: 'bad',
  done: undefined,
  skipped: 'neutral',
  stopped: 'warn',
  faulty: 'bad',
} satisfies Record<string, Tone | undefined>;

export interface Node {
  id: string;
  kind: keyof typeof icons;
  name: string;
  state?: keyof typeof tones;
  about?: ReactNode;
}

const widestGutter = 84;

/** The steps are a list that says every link in words. The lines beside it are SVG, and only repeat that. */
export function Drawing({ label, nodes, links }: { label: string; nodes: Node[]; links: Link[] }) {
  const arcs = arcsOf(
    nodes.map(({ id }) => id),
    links,
  );
  const lanes = Math.max(0, ...arcs.map(({ lane }) => lane));
  const reachOf = (lane: number) => 8 + lane * Math.min(12, widestGutter / lanes);
  return (
    <div
      className={styles.drawing}
      style={{ gridTemplateColumns: `${lanes && reachOf(lanes) + 2}px minmax(0, 1fr)` }}
    >
      {arcs.map((arc) => (
        <ArcLine key={`${arc.top}-${arc.lane}`} arc={arc} reach={reachOf(arc.lane)} />
      ))}
      <ol aria-label={label} style={{ gridRow: `1 / span ${nodes.length}` }}>
        {nodes.map((node, index) => (
          <Row
            key={node.id}
            {...{ node, nodes, index }}
            links={links.filter(({ from }) => from === node.id)}
          />
        ))}
      </ol>
    </div>
  );
}

function Row({ node, nodes, index, links }: { node: Node; nodes: Node[]; index: number; links: Link[] }) {
  const t = useGraphWords();
  const { kind, name, state, about } = node;
  const Icon = icons[kind];
  const tone = state && tones[state];
  const said = links.flatMap((link) => {
    const at = nodes.findIndex(({ id }) => id === link.to);
    const target = nodes[at];
    if (!target || link.kind === 'next') return [];
    const isBack = at <= index;
    const way = t(link.kind === 'send_back' ? 'sendBack' : isBack ? 'back' : 'forward', {
      name: target.name,
    });
    return [{ isBack, text: [way, link.note].filter(Boolean).join(' · ') }];
  });
  return (
    <li
      className={styles.row}
      data-state={state}
      aria-current={state === 'active' || state === 'blocked' ? 'step' : undefined}
    >
      <div className={styles.rail} aria-hidden>
        <span className={styles.marker}>
          <Icon size={15} />
        </span>
        {links.some(({ to }) => to === nodes[index + 1]?.id) && (
          <span className={styles.stem}>
            <svg aria-hidden>
              <line x1="50%" x2="50%" y1="0" y2="100%" />
              <svg aria-hidden x="50%" y="100%">
                <path d="M-4 -5 0 0 4 -5" />
              </svg>
            </svg>
          </span>
        )}
      </div>
      <div className={styles.text}>
        <p className="row tight">
          <strong>{name}</strong>
          {state &&
            (tone ? <Badge tone={tone}>{t(state)}</Badge> : <span className="unseen">{t(state)}</span>)}
        </p>
        {about}
        {said.map(({ isBack, text }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: two branches may say the same.
          <p key={at} className={styles.link} data-back={isBack}>
            {isBack ? <RotateCcw size={13} aria-hidden /> : <CornerDownRight size={13} aria-hidden />}
            {text}
          </p>
        ))}
      </div>
    </li>
  );
}

/** It spans its rows in the grid, so it fits however their text wraps. */
function ArcLine({ arc: { top, bottom, isUpward, kind }, reach }: { arc: Arc; reach: number }) {
  return (
    <span
      className={styles.arc}
      data-kind={kind}
      data-back={isUpward}
      data-own={top === bottom}
      style={{ gridRow: `${top + 1} / span ${Math.max(1, bottom - top)}`, width: reach }}
    >
      <svg aria-hidden>
        <rect width="200%" height="100%" rx="8" />
        <svg aria-hidden x="100%" y={isUpward ? 0 : '100%'}>
          <path d="M-6 -4 -1 0 -6 4" />
        </svg>
      </svg>
    </span>
  );
}
