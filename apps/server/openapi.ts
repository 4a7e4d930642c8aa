import { readFileSync } from 'node:fs';
import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { z } from 'zod';
import { eventDataSchemas, problemSchema } from '#contracts';
import { SESSION_COOKIE } from '#people';
import { shippedPath } from '#shipped';

/** Always the input side: it is the JSON on the wire, where the output side has classes such as `Money`. */
function jsonSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { io: 'input', target: 'openapi-3.0' });
}

export function describeApi(app: INestApplication): OpenAPIObject {
  const manifest: unknown = JSON.parse(readFileSync(shippedPath('package.json'), 'utf8'));
  const { version, description } = z.object({ version: z.string(), description: z.string() }).parse(manifest);
  const events = Object.entries(eventDataSchemas).map(([type, data]) => [type, jsonSchema(data)] as const);
  const head = new DocumentBuilder()
    .setTitle('TripDesk')
    .setDescription(description)
    .setVersion(version)
    .addSecurity('bearer', { type: 'http', scheme: 'bearer' })
    .addSecurity('cookie', { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE })
    .addSecurityRequirements('bearer')
    .addSecurityRequirements('cookie')
    .addExtension('x-events', Object.fromEntries(events))
    .addGlobalResponse({
      status: 'default',
      description: 'RFC 9457 problem details',
      content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
    })
    .build();
  head.components = { ...head.components, schemas: { Problem: jsonSchema(problemSchema) } };
  return SwaggerModule.createDocument(app, head, {
    standardSchemaConverter: (schema) =>
      schema instanceof z.ZodType ? { schema: jsonSchema(schema) } : undefined,
  });
}
