package io.hivezipper.catalog;

import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.metadata.Table;
import org.apache.hadoop.hive.ql.security.authorization.Privilege;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzContext;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveOperationType;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePrivilegeObject;
import org.apache.hadoop.hive.ql.session.SessionState;

/** A function reaches the metastore without HiveServer2's authorization, so this applies it. */
final class HivePrivileges {
  private HivePrivileges() {}

  static void check(
      SessionState session, Table table, HiveOperationType operation, boolean isOutput)
      throws HiveException {
    if (!Boolean.parseBoolean(session.getConf().get("hive.security.authorization.enabled"))) {
      return;
    }
    if (!session.isAuthorizationModeV2()) {
      Privilege[] privileges = {isOutput ? Privilege.ALTER_DATA : Privilege.SELECT};
      session
          .getAuthorizer()
          .authorize(table, isOutput ? null : privileges, isOutput ? privileges : null);
      return;
    }
    HiveAuthzContext.Builder context = new HiveAuthzContext.Builder();
    context.setUserIpAddress(session.getUserIpAddress());
    context.setCommandString("zipper_sql");
    HivePrivilegeObject object =
        new HivePrivilegeObject(
            HivePrivilegeObject.HivePrivilegeObjectType.TABLE_OR_VIEW,
            table.getDbName(),
            table.getTableName(),
            isOutput
                ? HivePrivilegeObject.HivePrivObjectActionType.INSERT_OVERWRITE
                : HivePrivilegeObject.HivePrivObjectActionType.OTHER);
    List<HivePrivilegeObject> objects = Collections.singletonList(object);
    List<HivePrivilegeObject> none = Collections.emptyList();
    session
        .getAuthorizerV2()
        .checkPrivileges(
            operation, isOutput ? none : objects, isOutput ? objects : none, context.build());
  }
}
