import { Crosshair } from 'lucide-react';
import { type MouseEvent, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Box, boxKinds, type Drag, type PdfBox } from './box.tsx';
import { DrawnPage } from './drawn-page.tsx';
import type { OpenPdf } from './engine.ts';
import {
  centredOn,
  centreOf,
  columnOf,
  type Placement,
  type Point,
  pageLayoutAt,
  pageLayoutOf,
} from './geometry.ts';
import styles from './pdf-view.module.css';
import { Toolbar } from './toolbar.tsx';
import { margin, useViewport } from './use-viewport.ts';
import { usePdfWords } from './words.ts';

export interface PagesProps {
  /** The document's name, for a screen reader. */
  label: string;
  boxes?: PdfBox[];
  /** The box that the screen is about. If it can be moved, a click on a page puts it there. */
  activeBoxId?: string;
  /** By default the view opens at the active box. */
  opensAtStart?: boolean;
}

export function Pages({ pdf, label, boxes = [], activeBoxId, opensAtStart }: PagesProps & { pdf: OpenPdf }) {
  const t = usePdfWords();
  const column = useMemo(() => columnOf(pdf.sizes), [pdf]);
  const [zoom, setZoom] = useState(1);
  const view = useViewport(zoom);
  const { width, top, height } = view;
  const desk = useRef<HTMLDivElement>(null);
  const active = boxes.find(({ id }) => id === activeBoxId);
  const end = pageLayoutOf(column, column.length).bottom;
  const near = column.filter((layout) => layout.bottom > top - height && layout.top < top + 2 * height);
  const isAtEnd = top > 0 && top + height >= end;

  const reveal = (placement?: Placement) => placement && view.centreOn(centreOf(column, placement));
  const revealActive = useEffectEvent(() => reveal(active?.placement));
  const isMeasured = width > 0;
  useEffect(() => {
    if (isMeasured && activeBoxId && !opensAtStart) revealActive();
  }, [isMeasured, activeBoxId, opensAtStart]);

  // A key or the form may move the box out of sight. Under a dragging finger the page stays still.
  const drag = useRef<Drag>(undefined);
  const keepInSight = useEffectEvent(() => {
    if (!drag.current && active?.placement && !view.shows(centreOf(column, active.placement)))
      reveal(active.placement);
  });
  const movedTo = active?.onChange && JSON.stringify(active.placement);
  useEffect(() => {
    if (movedTo) keepInSight();
  }, [movedTo]);

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const corner = desk.current?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return { x: (clientX - corner.x) / width, y: (clientY - corner.y) / width };
  };
  const putAt = (point: Point) =>
    active?.onChange?.(centredOn(column, point, active.placement ?? boxKinds[active.kind ?? 'signature']));
  const putAtClick = (event: MouseEvent) => {
    // Selecting text also ends in a click, which must not move the box.
    if (getSelection()?.type !== 'Range') putAt(pointOf(event));
  };

  return (
    <div className={styles.view}>
      <Toolbar
        page={isAtEnd ? column.length : pageLayoutAt(column, top + Math.min(height / 3, 0.3)).page}
        pageCount={column.length}
        onPage={(page) => view.startAt(pageLayoutOf(column, page).top)}
        zoom={zoom}
        onZoom={setZoom}
      >
        {active?.onChange && (
          <Button look="quiet" icon={Crosshair} onPress={() => putAt(view.centre())}>
            {t('placeHere')}
          </Button>
        )}
        {active?.placement && !active.onChange && (
          <Button look="quiet" icon={Crosshair} onPress={() => reveal(active.placement)}>
            {t('showBox')}
          </Button>
        )}
      </Toolbar>
      <section
        ref={view.scroller}
        className={styles.scroller}
        aria-label={label}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        data-loading={!isMeasured || undefined}
        onScroll={view.onScroll}
      >
        <div ref={desk} className={styles.desk} style={{ width, height: end * width, marginBlock: margin }}>
          {/* biome-ignore lint/a11y: the toolbar's button does the same for a keyboard. */}
          <div data-placing={Boolean(active?.onChange)} onClick={putAtClick}>
            {isMeasured && near.map((layout) => <DrawnPage key={layout.page} {...{ pdf, layout, width }} />)}
          </div>
          {boxes.map(
            (box) =>
              box.placement && (
                <Box
                  key={box.id}
                  {...{ box, column, width, pointOf, drag }}
                  placement={box.placement}
                  isActive={box === active}
                />
              ),
          )}
        </div>
      </section>
      {active?.onChange && <p className={styles.hint}>{t(active.placement ? 'dragHint' : 'placeHint')}</p>}
    </div>
  );
}
