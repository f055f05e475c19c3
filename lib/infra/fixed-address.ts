import { Aws, Fn, RemovalPolicy } from 'aws-cdk-lib';
import * as ec2 from 'aws-cdk-lib/aws-ec2';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Construct } from 'constructs';
import { createLogGroup, type LogProps } from './basics/log-group.ts';
import type { NetworkProps } from './props.ts';

/**
 * A VPC whose private subnet reaches the internet from one address. It is in one zone, as a second would
 * need a second address. The CDK's own Vpc is not used, because it looks up the account's zones.
 */
export class FixedAddress extends Construct implements NetworkProps {
  readonly vpcId: string;
  readonly subnetIds: readonly string[];
  readonly address: string;

  constructor(scope: Construct, id: string, logs: LogProps) {
    super(scope, id);
    const vpcId = new ec2.CfnVPC(this, 'Vpc', { cidrBlock: '10.0.0.0/24' }).ref;
    this.vpcId = vpcId;
    const internetGatewayId = new ec2.CfnInternetGateway(this, 'InternetGateway').ref;
    const attachment = new ec2.CfnVPCGatewayAttachment(this, 'Attachment', { vpcId, internetGatewayId });
    const outer = this.subnet('Public', '10.0.0.0/25', { gatewayId: internetGatewayId });
    outer.route.addResourceDependency(attachment);

    const address = new ec2.CfnEIP(this, 'Address', { domain: 'vpc' });
    // Retain the address: the provider has it on an allow list, and a released one cannot be got back.
    address.applyRemovalPolicy(RemovalPolicy.RETAIN);
    const nat = new ec2.CfnNatGateway(this, 'Nat', {
      subnetId: outer.subnetId,
      allocationId: address.attrAllocationId,
    });
    nat.addResourceDependency(outer.route);
    const inner = this.subnet('Private', '10.0.0.128/25', { natGatewayId: nat.ref });

    // Gateway endpoints are free, and keep S3 and DynamoDB traffic off the NAT gateway's bill.
    for (const service of ['s3', 'dynamodb']) {
      new ec2.CfnVPCEndpoint(this, `${service}Endpoint`, {
        vpcId,
        serviceName: `com.amazonaws.${Aws.REGION}.${service}`,
        routeTableIds: [inner.routeTableId],
      });
    }
    this.logFlows(logs);
    this.subnetIds = [inner.subnetId];
    this.address = address.attrPublicIp;
  }

  private subnet(name: string, cidrBlock: string, wayOut: { gatewayId: string } | { natGatewayId: string }) {
    const { vpcId } = this;
    const availabilityZone = Fn.select(0, Fn.getAzs());
    const subnetId = new ec2.CfnSubnet(this, `${name}Subnet`, { vpcId, cidrBlock, availabilityZone }).ref;
    const routeTableId = new ec2.CfnRouteTable(this, `${name}Routes`, { vpcId }).ref;
    new ec2.CfnSubnetRouteTableAssociation(this, `${name}Association`, { subnetId, routeTableId });
    const route = new ec2.CfnRoute(this, `${name}WayOut`, {
      routeTableId,
      destinationCidrBlock: '0.0.0.0/0',
      ...wayOut,
    });
    return { subnetId, routeTableId, route };
  }

  private logFlows(logs: LogProps): void {
    const logGroup = createLogGroup(this, 'Flows', logs);
    const role = new Role(this, 'FlowRole', {
      assumedBy: new ServicePrincipal('vpc-flow-logs.amazonaws.com'),
    });
    logGroup.grant(role, 'logs:CreateLogStream', 'logs:PutLogEvents', 'logs:DescribeLogStreams');
    new ec2.CfnFlowLog(this, 'FlowLog', {
      resourceId: this.vpcId,
      resourceType: 'VPC',
      trafficType: 'ALL',
      logGroupName: logGroup.logGroupName,
      deliverLogsPermissionArn: role.roleArn,
    });
  }
}
