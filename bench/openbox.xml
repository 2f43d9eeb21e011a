<?xml version="1.0" encoding="UTF-8"?>
<!-- Openbox as it comes, but with no keys of its own. -->
<openbox_config xmlns="http://openbox.org/3.4/rc"/>
