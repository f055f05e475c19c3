import type { ReactNode } from 'react';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { CommandClient } from '../shared/commands/use-command.ts';
import { startApp } from '../shared/start-app.tsx';
import { client } from './basics/api.ts';
import { routes } from './routes.tsx';
import { gateScreen } from './shell/sign-in/gate.tsx';
import { SignedIn } from './shell/sign-in/signed-in.tsx';
import { Welcome } from './shell/sign-in/welcome.tsx';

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
