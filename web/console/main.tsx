import type { ReactNode } from 'react';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { CommandClient } from '../shared/commands/use-command.ts';
import { startApp } from '../shared/start-app.tsx';
import { client } from './api.ts';
import { routes } from './routes.tsx';
import { gateScreen } from './session/gate.tsx';
import { SignedIn } from './session/signed-in.tsx';
import { Welcome } from './session/welcome.tsx';

async function firstScreen(): Promise<ReactNode> {
  const gate = await gateScreen();
  if (gate) return gate;
  return (
    <CommandClient value={client}>
      <SignedIn>
        <RouterProvider router={createBrowserRouter(routes)} />
      </SignedIn>
    </CommandClient>
  );
}

firstScreen().then(startApp, (error: unknown) => startApp(<Welcome error={error} />));
