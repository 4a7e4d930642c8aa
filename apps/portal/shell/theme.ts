import type { ThemeConfig } from 'antd';

/** Ant Design derives shades from real colours, so it is given the values of base.css, not references. */
export function readTheme(): ThemeConfig {
  const style = getComputedStyle(document.documentElement);
  const value = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  return {
    token: {
      // With base.css's zero durations, a dialogue or dropdown would wait for ever for its animation to end.
      motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      colorPrimary: value('brand'),
      colorPrimaryBg: value('brand-wash'),
      colorLink: value('brand'),
      colorInfo: value('brand'),
      colorInfoBg: value('brand-wash'),
      colorSuccess: value('good'),
      colorSuccessBg: value('good-wash'),
      colorWarning: value('warning'),
      colorWarningBg: value('warning-wash'),
      colorWarningBorder: value('accent'),
      colorError: value('bad'),
      colorErrorBg: value('bad-wash'),
      colorText: value('ink'),
      colorTextSecondary: value('ink-soft'),
      colorTextDescription: value('ink-soft'),
      colorTextPlaceholder: value('ink-soft'),
      colorBorder: value('line-strong'),
      colorBorderSecondary: value('line'),
      colorBgLayout: value('paper'),
      fontFamily: value('font'),
      borderRadius: 8,
      controlHeight: 34,
    },
    components: { Button: { primaryShadow: 'none', defaultShadow: 'none', fontWeight: 500 } },
  };
}
