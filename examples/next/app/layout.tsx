import 'hedge-elements/reserve.css';
import type { ReactNode } from 'react';

export const metadata = { title: "Hedge'Em in Next.js" };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body style={{ maxWidth: '48rem', margin: 'auto', fontFamily: 'system-ui' }}>{children}</body>
    </html>
  );
}
