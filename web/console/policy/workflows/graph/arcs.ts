export interface Link {
  from: string;
  to: string;
  kind: 'next' | 'edge' | 'send_back';
  /** Its name and its conditions, in words. */
  note?: string;
}

/** A link that leaves the straight line, between rows that count from 0. Lane 1 is the nearest. */
export interface Arc {
  top: number;
  bottom: number;
  isUpward: boolean;
  kind: Link['kind'];
  lane: number;
}

/** Short arcs go inside long ones, and two share a lane only if they have no row in common. */
export function arcsOf(ids: string[], links: Link[]): Arc[] {
  const spans = links
    .map(({ from, to, kind }) => ({ from: ids.indexOf(from), to: ids.indexOf(to), kind }))
    .filter(({ from, to }) => from >= 0 && to >= 0 && to !== from + 1)
    .map(({ from, to, kind }) => ({
      top: Math.min(from, to),
      bottom: Math.max(from, to),
      isUpward: to <= from,
      kind,
    }))
    .sort((one, other) => one.bottom - one.top - (other.bottom - other.top));
  const arcs: Arc[] = [];
  for (const span of spans) {
    const crossed = arcs.filter(({ top, bottom }) => top <= span.bottom && bottom >= span.top);
    arcs.push({ ...span, lane: Math.max(0, ...crossed.map(({ lane }) => lane)) + 1 });
  }
  return arcs;
}
