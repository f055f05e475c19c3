import { StepKind } from '../functions/contract/steps.ts';

/** The state in which the machine waits at each kind of step. Running executions use these names, so keep them. */
const waitStateNames: Record<StepKind, string> = {
  work: 'Await work',
  approve: 'Await approval',
  sign: 'Await signature',
  sign_external: 'Await outside signature',
  meterai: 'Await stamp',
  subflow: 'Await subflow',
};

const readTheItem = 'Read the item';
const Retry = [{ ErrorEquals: ['States.TaskFailed'], IntervalSeconds: 2, BackoffRate: 2, MaxAttempts: 4 }];

/** The payload is a `RunTask`, of functions/app/engine/run-tasks.ts. */
function callEngine(task: string, more: Record<string, string> = {}) {
  return {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: CloudFormation puts the function's ARN here.
    FunctionName: '${TaskFunction}',
    Payload: { task, 'itemId.$': '$.itemId', 'generation.$': '$.generation', ...more },
  };
}

function when(next: string, state: string) {
  return { Variable: '$.position.next', StringEquals: next, Next: state };
}

const waitState = {
  Type: 'Task',
  Resource: 'arn:aws:states:::lambda:invoke.waitForTaskToken',
  Parameters: callEngine('open', {
    'visit.$': '$.position.visit',
    'waitSeconds.$': '$.position.waitSeconds',
    'token.$': '$$.Task.Token',
  }),
  TimeoutSecondsPath: '$.position.waitSeconds',
  ResultPath: null,
  Retry,
  Catch: [{ ErrorEquals: ['States.Timeout'], ResultPath: null, Next: readTheItem }],
  Next: readTheItem,
};

const machine = {
  Comment:
    "Follows one generation of an item's run. It opens steps and waits; people's commands move the run.",
  StartAt: readTheItem,
  States: {
    [readTheItem]: {
      Type: 'Task',
      Comment: 'A token or a timeout only wakes the machine; the item says where to go.',
      Resource: 'arn:aws:states:::lambda:invoke',
      Parameters: callEngine('read'),
      ResultSelector: {
        'next.$': '$.Payload.next',
        'visit.$': '$.Payload.visit',
        'waitSeconds.$': '$.Payload.waitSeconds',
      },
      ResultPath: '$.position',
      Retry,
      Next: 'Where does it stand?',
    },
    'Where does it stand?': {
      Type: 'Choice',
      Choices: [
        ...StepKind.options.map((kind) => when(kind, waitStateNames[kind])),
        when('finish', 'Finish'),
        when('superseded', 'Superseded'),
      ],
      Default: 'Unknown step kind',
    },
    ...Object.fromEntries(StepKind.options.map((kind) => [waitStateNames[kind], waitState])),
    Finish: {
      Type: 'Task',
      Resource: 'arn:aws:states:::lambda:invoke',
      Parameters: callEngine('finish'),
      ResultPath: null,
      Retry,
      End: true,
    },
    Superseded: { Type: 'Succeed', Comment: 'A later generation drives the item.' },
    'Unknown step kind': { Type: 'Fail', Error: 'UnknownStepKind' },
  },
};

/** The text of run.asl.json. A list of one string goes on one line, as Biome formats it. */
export function runMachine(): string {
  return `${JSON.stringify(machine, null, 2).replace(/\[\s+("[^"]*")\s+\]/g, '[$1]')}\n`;
}
