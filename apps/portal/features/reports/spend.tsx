import type { ReactNode } from 'react';
import { spendReportSchema, type Spend, type SpendSum } from '#contracts';
import { Price } from '../../shared/figures.js';
import { QueryState } from '../../shared/states.js';
import { ChartCard } from './chart-card.js';
import { Nothing, Part, useReport } from './report.js';
import styles from './reports.module.css';
import { Sums } from './sums.js';
import { words } from './words.js';

const PARTS = ['purchases', 'changes', 'fees', 'refunds', 'shares', 'elsewhere'] as const;

function partsOf(sum: SpendSum): ReactNode {
  const parts = PARTS.filter((part) => sum[part].minor !== 0).map((part) => (
    <Part key={part} name={words[part]}>
      <Price of={sum[part]} />
    </Part>
  ));
  return <span className={styles.parts}>{parts}</span>;
}

export function SpendReport(): ReactNode {
  return (
    <QueryState query={useReport('spend', spendReportSchema)}>
      {({ total, byMonth, byDepartment, byCostCentre, byRoute }) =>
        byRoute.length === 0 ? (
          <Nothing />
        ) : (
          <Sums<SpendSum, Spend>
            title={words.net}
            total={total}
            amountOf={({ net }) => net}
            leftOut={({ unpriced }) => (unpriced > 0 ? words.unpriced(unpriced) : null)}
            detail={partsOf}
          >
            {(measure) => (
              <>
                <ChartCard {...measure} table="spend-by-month" heading={words.month} groups={byMonth} />
                <ChartCard {...measure} table="spend-by-route" heading={words.route} groups={byRoute} />
                <ChartCard
                  {...measure}
                  table="spend-by-department"
                  heading={words.department}
                  groups={byDepartment}
                />
                <ChartCard
                  {...measure}
                  table="spend-by-cost-centre"
                  heading={words.costCentre}
                  groups={byCostCentre}
                />
              </>
            )}
          </Sums>
        )
      }
    </QueryState>
  );
}
