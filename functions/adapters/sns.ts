import { PublishCommand, SNSClient } from '@aws-sdk/client-sns';
import type { SendSms } from '../app/basics/ports/sms.ts';
import { clientOptions, isNamed } from './client-options.ts';

const client = new SNSClient(clientOptions());

export function snsSms(senderId: string | undefined): SendSms {
  const attribute = (StringValue: string) => ({ DataType: 'String', StringValue });
  const MessageAttributes = {
    'AWS.SNS.SMS.SMSType': attribute('Transactional'),
    ...(senderId && { 'AWS.SNS.SMS.SenderID': attribute(senderId) }),
  };
  return async ({ to, text }) => {
    try {
      await client.send(new PublishCommand({ PhoneNumber: to, Message: text, MessageAttributes }));
      return 'taken';
    } catch (error) {
      if (isNamed(error, 'InvalidParameterException', 'InvalidParameterValueException')) return 'refused';
      throw error;
    }
  };
}
