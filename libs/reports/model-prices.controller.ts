import { Body, Controller, Delete, Get, HttpCode, Put, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { AuditLog } from '#audit';
import { modelPriceSchema, pageSchema, type ModelPrice } from '#contracts';
import { Caller, Can, SignedIn } from '#people';
import { Database, type Page } from '#platform';
import { ModelPriceRecord } from './model-price.entity.js';

/** A model's name may hold slashes, so it is never a part of the path. */
@Controller('model-prices')
export class ModelPricesController {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditLog,
  ) {}

  @Get()
  @Can('read', 'ModelPrice', 'List the prices that model cost is worked out from')
  @ApiOkResponse({ standardSchema: pageSchema(modelPriceSchema) })
  async list(): Promise<Page<ModelPrice>> {
    return {
      items: await this.database.manager.find(ModelPriceRecord, { order: { model: 'ASC' } }),
      next: null,
    };
  }

  @Put()
  @Can('write', 'ModelPrice', 'Set a model’s prices for a million tokens')
  @ApiOkResponse({ standardSchema: modelPriceSchema })
  set(
    @SignedIn() caller: Caller,
    @Body({ schema: modelPriceSchema }) price: ModelPrice,
  ): Promise<ModelPrice> {
    return this.database.transaction(async () => {
      await this.database.manager.upsert(ModelPriceRecord, price, ['model']);
      await this.audit.record({
        ...{ by: caller, area: 'settings', action: 'model_price.set', details: price },
        subject: { type: 'ModelPrice', id: price.model },
        summary: { zh: '设置了模型价格', en: 'Set a model’s prices' },
      });
      return price;
    });
  }

  @Delete()
  @HttpCode(204)
  @Can('write', 'ModelPrice', 'Forget a model’s prices')
  forget(
    @SignedIn() caller: Caller,
    @Query({ schema: modelPriceSchema.pick({ model: true }) }) { model }: { model: string },
  ): Promise<void> {
    return this.database.transaction(async () => {
      const { affected } = await this.database.manager.delete(ModelPriceRecord, { model });
      if (!affected) return;
      await this.audit.record({
        ...{ by: caller, area: 'settings', action: 'model_price.removed' },
        subject: { type: 'ModelPrice', id: model },
        summary: { zh: '删除了模型价格', en: 'Removed a model’s prices' },
      });
    });
  }
}
