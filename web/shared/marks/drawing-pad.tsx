import { Eraser } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import SignaturePad from 'signature_pad';
import { Button } from '../ui/button.tsx';
import { Notice } from '../ui/tones.tsx';
import styles from './marks.module.css';
import { hasSignature } from './picture.ts';
import { useMarkWords } from './words.ts';

const size = { width: 750, height: 330 };

export function DrawingPad({ image, onChange }: { image?: string; onChange(image?: string): void }) {
  const t = useMarkWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const pad = useRef<SignaturePad>(undefined);
  const [isOnlyDots, setOnlyDots] = useState(false);
  const report = useEffectEvent(onChange);
  const restore = useEffectEvent(() => image && pad.current?.fromDataURL(image, size));

  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const drawing = new SignaturePad(element, { penColor: '#122961', minWidth: 1, maxWidth: 2.6 });
    pad.current = drawing;
    restore();
    // The picture has one size however wide it is shown, so turning the phone wipes nothing.
    drawing.addEventListener('beginStroke', () => {
      const scale = size.width / element.clientWidth;
      element.getContext('2d')?.setTransform(scale, 0, 0, scale, 0, 0);
    });
    drawing.addEventListener('endStroke', () => {
      const isSignature = hasSignature(element);
      setOnlyDots(!isSignature);
      report(isSignature ? drawing.toDataURL() : undefined);
    });
    return () => drawing.off();
  }, []);

  const clear = () => {
    canvas.current?.getContext('2d')?.resetTransform();
    pad.current?.clear();
    setOnlyDots(false);
    onChange(undefined);
  };

  return (
    <div className="stack tight">
      <canvas ref={canvas} {...size} className={styles.pad} role="img" aria-label={t('pad')} />
      <div className="row spread">
        <span className="muted">{t('drawHint')}</span>
        <Button look="quiet" icon={Eraser} onPress={clear}>
          {t('clear')}
        </Button>
      </div>
      {isOnlyDots && <Notice tone="warn">{t('onlyDots')}</Notice>}
    </div>
  );
}
