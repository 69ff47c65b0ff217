package io.hivezipper.feed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which messages are read, skipped and refused. */
class MessagesTest {
  private static final String ROW = "{'id':1,'addr':'A'}";

  @Test
  void aColumnThatIsLackingIsRefusedUnlessItIsOptional() {
    String renamed = Landing.maxwell("", "{'id':1,'address':'A'}");

    assertThatThrownBy(() -> landing("maxwell").land(renamed))
        .hasMessageContainingAll("lacks the column addr", "optional(addr)");
    assertThat(landing("maxwell, optional(addr)").land(renamed).changes())
        .containsExactly("new 1 null");
  }

  @Test
  void letterCaseDoesNotCountUnlessItIsAllThatDiffers() {
    assertThat(
            landing("maxwell")
                .land(Landing.maxwell("", "{'ID':1,'ADDR':'A'}").replace("shop", "Shop "))
                .changes())
        .containsExactly("new 1 A");
    assertThatThrownBy(
            () -> landing("maxwell").land(Landing.maxwell("", "{'id':1,'addr':'A','ADDR':'B'}")))
        .hasMessageContaining("twice");
  }

  @Test
  void aStarStandsForTheShards() {
    String message = Landing.maxwell("", ROW);
    assertThat(
            landing("maxwell, from=shop*.user_*")
                .land(message, message.replace("user", "user_07"))
                .changes())
        .hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          canal    | ~~
          canal    | ~ ~
          canal    | {'database':'shop','table':'user','type':'RENAME','sql':'rename table user to _user_del, _user_gho to user'}
          canal    | {'database':'shop','table':'user','type':'RENAME','sql':'RENAME TABLE `shop`.`user` TO `shop`.`_user_old`, `shop`.`_user_new` TO `shop`.`user`'}
          canal    | {'database':'shop','table':'user','type':'ALTER','sql':'ALTER TABLE user RENAME COLUMN a TO b, RENAME INDEX i TO j'}
          canal    | {'database':'shop','table':'b','type':'RENAME','sql':'RENAME TABLE a TO b'}
          canal    | {'database':'shop','table':'user','type':'ALTER','sql':'ALTER TABLE user RENAME  COLUMN a TO b'}
          canal    | {'database':'shop','table':'user','type':'ALTER','sql':'ALTER TABLE user ADD n INT COMMENT \\u0027rename count\\u0027'}
          canal    | {'database':'','table':'','type':'XACOMMIT'}
          canal    | {'database':'shop','table':'_user_del','type':'ERASE','sql':'DROP TABLE `_user_del`'}
          canal    | {'database':'shop','table':'user','type':'ALTER','sql':'ALTER TABLE user ADD truncate_partition INT'}
          canal    | {'database':'','table':'','type':'QUERY','sql':'TRUNCATE other.user'}
          maxwell  | {'database':'shop','table':'user','type':'bootstrap-start','data':{}}
          maxwell  | {'database':'shop','table':'orders','type':'insert','data':{'id':'no number'}}
          debezium | null
          debezium | {'schema':null,'payload':null}
          debezium | {'ts_ms':1709280000000}
          debezium | {'status':'BEGIN','id':'7'}
          debezium | {'source':{'db':'shop','table':'user','snapshot':'true'},'ddl':'DROP TABLE IF EXISTS user'}
          """)
  void isSkipped(String feed, String message) {
    assertThat(landing(feed).land(message).changes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          canal    | {'database':'shop','table':'user','type':'TRUNCATE'} | 'resync'
          canal    | {'database':'shop','table':'user','type':'ALTER','sql':'alter table `user` truncate partition p1'} | 'resync'
          canal    | {'database':'shop','table':'','type':'QUERY','sql':'/* app */ TRUNCATE TABLE `shop`.`user`'} | 'resync'
          canal    | {'database':'shop','table':'old','type':'ALTER','sql':'ALTER TABLE old EXCHANGE PARTITION p WITH TABLE user'} | 'resync'
          canal    | {'database':'shop','table':'user','type':'RENAME','sql':'RENAME TABLE user TO user_bak, user_empty TO user'} | 'resync'
          canal    | {'database':'archive','table':'user','type':'RENAME','sql':'RENAME TABLE user TO archive.user'} | 'resync'
          canal    | {'database':'tmp','table':'x','type':'ERASE','sql':'DROP TABLE tmp.x, user'} | 'resync'
          canal    | {'database':'','table':'','type':'XAROLLBACK'} | rolls back an XA transaction
          maxwell  | {'database':'shop','table':'bak','type':'table-alter','sql':'ALTER TABLE user RENAME TO bak'} | 'resync'
          maxwell  | {'database':'shop','type':'database-drop','sql':'DROP DATABASE `shop`'} | 'resync'
          maxwell  | {'database':'shop','table':'user','type':'table-drop'} | 'resync'
          debezium | {'source':{'db':'shop','table':'user'},'op':'t'} | 'resync'
          debezium | {'source':{'db':'shop','table':null},'ddl':'truncate user'} | 'resync'
          debezium | {'id':1,'addr':'flattened'} | no database and table
          debezium | {'source':{'db':'shop','table':'user','ts_ms':1},'op':'d','before':null} | it has no before
          maxwell  | {'database':'shop','table':'user','type':'insert','ts':1,'data':{'id':null,'addr':'A'}} | no value for the key id
          maxwell  | {'database':'shop','table':'user','type':'merge'} | 'merge' is unknown
          maxwell  | {'database':'shop'}{'database':'shop'} | not one whole JSON object
          maxwell  | {'database':'shop','data':{'addr':'secr | not one whole JSON object
          """)
  void isRefused(String feed, String message, String words) {
    assertThatThrownBy(() -> landing(feed).land(message))
        .hasMessageContaining(words)
        .hasMessageNotContaining("secr");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'other':", "{'payload':", "{'data':{'addr':", "{'schema':{'x':"})
  void deepNestingIsRefused(String opening) {
    assertThatThrownBy(() -> landing("debezium").land(opening + "{'payload':".repeat(100_000)))
        .hasMessageContaining("more than 200 levels");
  }

  private static Landing landing(String feed) {
    return new Landing("id INT, addr STRING", "holds=" + feed);
  }
}
