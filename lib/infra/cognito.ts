import { Duration, RemovalPolicy } from 'aws-cdk-lib';
import {
  AccountRecovery,
  CfnManagedLoginBranding,
  type CfnUserPool,
  FeaturePlan,
  ManagedLoginVersion,
  Mfa,
  OAuthScope,
  UserPool,
  type UserPoolClient,
  UserPoolClientIdentityProvider,
} from 'aws-cdk-lib/aws-cognito';
import { Construct } from 'constructs';
import { limits } from '../../functions/contract/limits.ts';
import { acceptFinding } from './basics/nag.ts';
import { uniqueName } from './basics/unique-name.ts';
import { federate, type TriggerProps } from './federation.ts';
import type { Functions } from './functions.ts';
import { discoveryUrlOf } from './identity.ts';
import type { CognitoProps, MobileAppProps } from './props.ts';

/** Where `paraf login` listens. Cognito allows plain HTTP for a loopback address. */
const CLI_CALLBACK_URL = 'http://127.0.0.1:4681/callback';

interface SignInProps extends CognitoProps, TriggerProps {
  readonly appUrl?: string;
  readonly mailFrom: string;
}

const mfaModes = { required: Mfa.REQUIRED, optional: Mfa.OPTIONAL, off: Mfa.OFF };

/** Sign-in by password, whose accounts come only from invitations, and by federation. */
export class CognitoSignIn extends Construct {
  readonly userPool: UserPool;
  /** What a page calls to sign in: discovery, and then tokens and their revocation. */
  readonly browserEndpoints: readonly string[];
  private readonly functions: Functions;
  private readonly signInUrl: string;
  private readonly clientIds = new Map<string, string>();
  private readonly providers = [UserPoolClientIdentityProvider.COGNITO];

  constructor(scope: Construct, id: string, functions: Functions, props: SignInProps) {
    super(scope, id);
    this.functions = functions;
    const {
      mfa = 'required',
      mobileApps = {},
      mailIdentityArn,
      federation,
      tracing,
      logRetentionDays,
    } = props;
    this.userPool = new UserPool(this, 'UserPool', {
      // Managed login and claims in access tokens need this plan.
      featurePlan: FeaturePlan.ESSENTIALS,
      selfSignUpEnabled: false,
      signInAliases: { email: true },
      signInCaseSensitive: false,
      accountRecovery: AccountRecovery.EMAIL_ONLY,
      passwordPolicy: {
        minLength: 12,
        requireLowercase: true,
        requireUppercase: true,
        requireDigits: true,
        requireSymbols: true,
        tempPasswordValidity: Duration.days(limits.invitationDays),
      },
      mfa: mfaModes[mfa],
      mfaSecondFactor: mfa === 'off' ? undefined : { otp: true, sms: false },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });
    if (mailIdentityArn) {
      // The CDK's own setting takes no ARN, and wants to know the region at synthesis.
      (this.userPool.node.defaultChild as CfnUserPool).emailConfiguration = {
        emailSendingAccount: 'DEVELOPER',
        sourceArn: mailIdentityArn,
        from: props.mailFrom,
      };
    }
    acceptFinding(
      this.userPool,
      'COG8',
      'The Plus plan is billed for every user. Accounts come only from invitations, and need MFA by default.',
    );
    if (federation) {
      const name = federate(
        this,
        { userPool: this.userPool, functions },
        { ...federation, tracing, logRetentionDays },
      );
      this.providers.push(UserPoolClientIdentityProvider.custom(name));
    }
    if (props.appUrl) this.addClient('App', { callbackUrls: [props.appUrl], logoutUrls: [props.appUrl] });
    const cli = this.addClient('Cli', { callbackUrls: [CLI_CALLBACK_URL] });
    for (const [name, app] of Object.entries(mobileApps)) this.addClient(`Mobile${name}`, app);

    const domainPrefix = uniqueName('paraf');
    const domain = this.userPool.addDomain('Domain', {
      cognitoDomain: { domainPrefix },
      managedLoginVersion: ManagedLoginVersion.NEWER_MANAGED_LOGIN,
    });
    this.signInUrl = domain.baseUrl();

    const issuer = this.userPool.userPoolProviderUrl;
    this.browserEndpoints = [`${issuer}/.well-known/`, `${this.signInUrl}/oauth2/`];
    functions.api.configure({
      TOKEN_ISSUER: issuer,
      TOKEN_TYPE: 'cognito',
      TOKEN_KEYS_URL: `${issuer}/.well-known/jwks.json`,
      TOKEN_GROUPS_CLAIM: 'cognito:groups',
      SIGN_IN_DISCOVERY_URL: discoveryUrlOf(issuer),
      // Cognito gives a refresh token unasked, and does not know `offline_access`.
      SIGN_IN_SCOPE: 'openid',
      SIGN_IN_LOGOUT_URL: `${this.signInUrl}/logout`,
      CLI_CLIENT_ID: cli.userPoolClientId,
    });
    functions.notifier.configure({ USER_POOL: this.userPool.userPoolId, TOKEN_ISSUER: issuer });
    functions.notifier.allow(
      ['AdminCreateUser', 'AdminGetUser', 'AdminUpdateUserAttributes', 'AdminDeleteUser'].map(
        (action) => `cognito-idp:${action}`,
      ),
      [this.userPool.userPoolArn],
    );
  }

  get outputs(): Readonly<Record<string, string>> {
    return {
      UserPoolId: this.userPool.userPoolId,
      SignInUrl: this.signInUrl,
      ...Object.fromEntries(this.clientIds),
    };
  }

  admitConsole(origin: string): void {
    const client = this.addClient('Console', {
      callbackUrls: [`${origin}/callback`],
      logoutUrls: [`${origin}/`],
    });
    this.functions.api.configure({ CONSOLE_CLIENT_ID: client.userPoolClientId });
  }

  /** A public client: it has no secret, and signs in by authorization code with PKCE. */
  private addClient(id: string, { callbackUrls, logoutUrls }: MobileAppProps): UserPoolClient {
    const client = this.userPool.addClient(id, {
      authFlows: { userSrp: true },
      preventUserExistenceErrors: true,
      supportedIdentityProviders: this.providers,
      refreshTokenValidity: Duration.days(30),
      oAuth: {
        flows: { authorizationCodeGrant: true },
        scopes: [OAuthScope.OPENID],
        callbackUrls: [...callbackUrls],
        logoutUrls: logoutUrls && [...logoutUrls],
      },
    });
    // Managed login shows no pages for a client that has no branding.
    new CfnManagedLoginBranding(this, `${id}Branding`, {
      userPoolId: this.userPool.userPoolId,
      clientId: client.userPoolClientId,
      useCognitoProvidedValues: true,
    });
    this.clientIds.set(`${id}ClientId`, client.userPoolClientId);
    this.functions.api.configure({ TOKEN_AUDIENCE: [...this.clientIds.values()].join(',') });
    return client;
  }
}
