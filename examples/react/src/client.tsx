import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { PAGES } from './pages.js';

const Page = PAGES[location.pathname]!;

hydrateRoot(
  document.getElementById('root')!,
  <StrictMode>
    <Page />
  </StrictMode>,
);
