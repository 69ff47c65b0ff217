SET hive.auto.convert.join.noconditionaltask.size=268435456;
