import { useEffect, useState } from 'react';
import styles from './overlays.module.css';

const channel = new EventTarget();

/** A brief message that something has worked. A failure is not a toast: it is shown where it happened, and stays. */
export function toast(message: string): void {
  channel.dispatchEvent(new CustomEvent('toast', { detail: message }));
}

export function Toasts() {
  const [message, setMessage] = useState<string>();
  useEffect(() => {
    let timer: number | undefined;
    const show = (event: Event) => {
      setMessage((event as CustomEvent<string>).detail);
      clearTimeout(timer);
      timer = window.setTimeout(() => setMessage(undefined), 5000);
    };
    channel.addEventListener('toast', show);
    return () => channel.removeEventListener('toast', show);
  }, []);

  return (
    <div className={styles.toasts} role="status" data-react-aria-top-layer>
      {message && <p>{message}</p>}
    </div>
  );
}
