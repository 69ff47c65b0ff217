${hivevar:empty};
${hivevar:fill};
